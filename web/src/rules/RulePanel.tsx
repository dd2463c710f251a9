import { useRef, useState } from "preact/hooks";
import type { Fault } from "../solver/reports";
import { edit, go } from "../state/address";
import { download } from "../state/download";
import { ruleFileName, ruleProblem, type Problem } from "../state/problem";
import { say } from "../state/settings";
import { Crib } from "./Crib";
import { drafts, examples, keepDraft, sameFile, type RuleFile } from "./drafts";
import { Editor } from "./Editor";

const LARGEST_FILE = 1 << 20;

const show = ({ name, text }: RuleFile) => go({ problem: ruleProblem(name, text), view: "" });

async function readRules(file: File): Promise<RuleFile | string> {
  if (file.size > LARGEST_FILE)
    return say(
      `${file.name} is larger than 1 MB, so it is not a rule file.`,
      `${file.name} 超过 1 MB，不是规则文件。`,
    );
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return { name: ruleFileName(file.name), text };
  } catch {
    return say(
      `${file.name} is not UTF-8 text. Save it again, choosing UTF-8 as its encoding.`,
      `${file.name} 不是 UTF-8 文本。请另存一次，编码选 UTF-8。`,
    );
  }
}

function FileMenu({ current }: { current: RuleFile }) {
  const own = drafts();
  const all = [...own, ...examples];
  // Several drafts may come from one example.
  const numberOf = (file: RuleFile) => {
    const alike = own.filter(({ name }) => name === file.name).reverse();
    return alike.length > 1 && alike.includes(file) ? ` (${alike.indexOf(file) + 1})` : "";
  };
  const entry = (file: RuleFile) => (
    <option value={all.indexOf(file)}>{file.name + numberOf(file)}</option>
  );
  const chosen = all.findIndex((file) => sameFile(file, current));
  return (
    <select
      aria-label={say("Examples and drafts", "例子和草稿")}
      value={chosen}
      onChange={(event) => show(all[Number(event.currentTarget.value)] ?? current)}
    >
      {chosen < 0 && <option value={-1}>{current.name}</option>}
      {own.length > 0 && (
        <optgroup label={say("Your drafts", "我的草稿")}>{own.map(entry)}</optgroup>
      )}
      <optgroup label={say("Examples", "例子")}>{examples.map(entry)}</optgroup>
    </select>
  );
}

export function RulePanel({ problem, fault }: { problem: Problem; fault?: Fault }) {
  const current = { name: problem.game, text: problem.rules ?? "" };
  const [trouble, setTrouble] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  // Keystrokes can come faster than renders.
  const latest = useRef(current);
  latest.current = current;
  const change = (text: string) => {
    const next = { ...current, text };
    const kept = keepDraft(latest.current, next);
    latest.current = next;
    setTrouble(
      kept
        ? undefined
        : say("This browser cannot keep drafts. Use Save.", "这个浏览器存不了草稿，请点“保存”。"),
    );
    edit({ ...problem, rules: text });
  };
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    const read = file && (await readRules(file));
    input.value = "";
    setTrouble(typeof read === "string" ? read : undefined);
    if (typeof read === "object") show(read);
  };
  const forget = () => {
    if (
      !confirm(say(`Discard this draft of ${current.name}?`, `删除 ${current.name} 的这份草稿吗？`))
    )
      return;
    keepDraft(current);
    show(drafts()[0] ?? examples[0] ?? current);
  };
  return (
    <div class="rules">
      <div class="buttons">
        <FileMenu current={current} />
        <button onClick={() => picker.current?.click()}>{say("Open", "打开")}</button>
        <button onClick={() => download(current.name, current.text)}>{say("Save", "保存")}</button>
        {drafts().some((draft) => sameFile(draft, current)) && (
          <button class="quiet" onClick={forget}>
            {say("Discard", "删除草稿")}
          </button>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={(event) => void open(event.currentTarget)}
        />
      </div>
      <Editor key={current.name} text={current.text} fault={fault} onChange={change} />
      {[trouble, fault?.message].filter(Boolean).map((message) => (
        <pre class="error" role="alert">
          {message}
        </pre>
      ))}
      <Crib />
    </div>
  );
}
