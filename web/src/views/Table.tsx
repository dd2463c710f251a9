import { useState } from "preact/hooks";
import { askText, useAsked } from "../solver/ask";
import { at, optionWords, requestFor, splitWords, type Posed } from "../state/problem";
import { say } from "../state/settings";
import { Grid, MOST_ROWS } from "./Blocks";
import { Awaited, Field, SaveButton, Switch } from "./controls";
import type { ViewProps } from "./GamePage";

/** Lets Excel see that a CSV file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Small cases of the problem: its last number varies, or both if it is a pair. */
function smallCases({ problem, game }: Posed) {
  const typed = problem.position.flatMap(splitWords);
  const numbers = typed.length ? typed : splitWords(game.position.shape);
  const kept = typed.length > 2 ? typed.slice(0, -1) : [];
  const most = numbers.length - kept.length > 1 ? 8 : 20;
  const least = problem.game === "diagonals" ? 3 : 1;
  const upTo = (word: string) => (Number(word) > least && Number(word) <= 1.5 * most ? word : most);
  return numbers.map((word, i) => kept[i] ?? `${least}..${upTo(word)}`).join(" ");
}

const titles = (): Record<string, string | undefined> => ({
  position: say("Position", "局面"),
  winner: say("Winner", "胜负"),
  value: say("Lead", "先手领先"),
  nim_value: say("Nim-value", "SG 值"),
  moves: say("A best move", "最佳走法之一"),
  move_count: say("Best moves", "最佳走法数"),
  breakpoints: say("Breakpoints", "转折点"),
  breakpoint_count: say("Number of breakpoints", "转折点个数"),
  c_minus: "c−",
  c_plus: "c+",
  nim_from: say("Plain Nim from |N| =", "同尼姆的最小 |N|"),
});

function cellText(cell: unknown, nested = false): string {
  if (cell === "first") return say("first", "先手胜");
  if (cell === "second") return say("● second", "● 后手胜");
  if (cell === "draw") return say("draw", "平局");
  if (Array.isArray(cell)) {
    const list = cell.map((part) => cellText(part, true)).join(", ");
    return nested ? `(${list})` : list;
  }
  if (typeof cell === "string" || typeof cell === "number") return String(cell);
  return (cell as { text?: string } | null | undefined)?.text ?? "";
}

function Rows({ text, cut }: { text: string; cut: boolean }) {
  const lines = text.split("\n").slice(0, -1);
  const rows = lines.slice(0, MOST_ROWS).map((line) => JSON.parse(line) as Record<string, unknown>);
  const keys = Object.keys(rows[0] ?? {});
  if (!rows.length)
    return <p class="waiting">{say("There is no such position here.", "没有这样的局面。")}</p>;
  const header = keys.map((key) => titles()[key] ?? key);
  return (
    <>
      <Grid rows={[header, ...rows.map((row) => keys.map((key) => cellText(row[key])))]} />
      {(cut || lines.length > rows.length) && (
        <p class="help">
          {say(
            `These are the first ${rows.length} rows. The CSV file has them all.`,
            `这里只显示前 ${rows.length} 行，CSV 文件里有全部结果。`,
          )}
        </p>
      )}
    </>
  );
}

export function Table(props: ViewProps) {
  const [typed, setTyped] = useState<string>();
  const [onlyLost, setOnlyLost] = useState(false);
  const [variable, setVariable] = useState("");
  const ranges = typed ?? smallCases(props);
  const extra = [...optionWords("for", variable), ...(onlyLost ? ["--only", "second"] : [])];
  const request = (...more: string[]) =>
    requestFor("table", at(props, [ranges]), ...extra, ...more);
  const asked = useAsked(askText, {
    ...request("--format", "jsonl", "--big-as-strings", "--max-moves", "1"),
    mostBytes: 1 << 18,
  });
  return (
    <>
      <div class="side-by-side">
        <Field
          label={say("Positions", "局面")}
          value={ranges}
          onChange={setTyped}
          help={say("Any number may be a range, such as 1..20", "每个数都可以写成范围，如 1..20")}
        />
        <Field
          label={say("Variable", "变量")}
          value={variable}
          onChange={setVariable}
          placeholder={say("e.g. k=1..20", "如 k=1..20")}
          help={say("For positions such as 2k+1 2k 1", "用于 2k+1 2k 1 这样的局面")}
        />
      </div>
      <div class="buttons spread">
        <Switch
          label={say("Only where the second player wins", "只看后手必胜的局面")}
          on={onlyLost}
          onChange={setOnlyLost}
        />
        <SaveButton
          label={say("Download CSV", "下载 CSV")}
          name={`${props.problem.game}.csv`}
          request={request("--format", "csv")}
          lead={BYTE_ORDER_MARK}
        />
      </div>
      <Awaited asked={asked}>{(output) => <Rows {...output} />}</Awaited>
    </>
  );
}
