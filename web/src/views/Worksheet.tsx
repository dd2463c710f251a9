import { useRef, useState } from "preact/hooks";
import { askText, useAsked } from "../solver/ask";
import { fileOf, optionWords } from "../state/problem";
import { say } from "../state/settings";
import { Awaited, Field, SaveButton, Switch } from "./controls";
import type { ViewProps } from "./GamePage";
import { Wording, wordingWords } from "./Wording";

const freshSeed = () => `${1 + Math.floor(Math.random() * 9999)}`;

export function Worksheet({ problem, game }: ViewProps) {
  const [scope, setScope] = useState("game");
  const [level, setLevel] = useState("");
  const [count, setCount] = useState("");
  const [seed, setSeed] = useState(freshSeed);
  const frame = useRef<HTMLIFrameElement>(null);
  const [answers, setAnswers] = useState(true);
  const words = [
    "worksheet",
    ...(scope === "game" ? [problem.game] : []),
    ...optionWords("level", level),
    ...optionWords("count", count),
    ...optionWords("seed", seed),
    ...(answers ? [] : ["--no-answers"]),
    ...wordingWords(),
  ];
  const request = (format: string) => ({
    words: [...words, "--format", format],
    file: fileOf(problem),
  });
  const asked = useAsked(askText, request("html"));
  return (
    <>
      <div class="side-by-side">
        <Field
          label={say("Problems on", "题目范围")}
          value={scope}
          onChange={setScope}
          choices={[
            ["game", game.title ?? problem.game],
            ["lesson", say("A whole lesson", "一整课")],
          ]}
        />

        <Field
          label={say("Level", "难度")}
          value={level}
          onChange={setLevel}
          choices={[
            ["", say("Easy to hard", "由易到难")],
            ["1", say("Easy", "容易")],
            ["2", say("Medium", "中等")],
            ["3", say("Hard", "较难")],
          ]}
        />
        <Field
          label={say("How many", "题数")}
          value={count}
          onChange={setCount}
          placeholder={scope === "game" ? "6" : "12"}
        />
        <Field label={say("Sheet number", "卷号")} value={seed} onChange={setSeed} />
      </div>
      <Switch
        label={say("With an answer key", "附答案和解析")}
        on={answers}
        onChange={setAnswers}
      />
      <Awaited asked={asked}>
        {({ text }) => (
          <>
            <div class="buttons">
              <button class="primary" onClick={() => frame.current?.contentWindow?.print()}>
                {say("Print", "打印")}
              </button>
              <button onClick={() => setSeed(freshSeed())}>
                {say("New problems", "换一批题")}
              </button>
              <SaveButton
                label={say("Download", "下载")}
                name={`worksheet-${seed}.html`}
                request={request("html")}
              />
              <SaveButton label="LaTeX" name={`worksheet-${seed}.tex`} request={request("latex")} />
            </div>
            {/* A new frame for each sheet: changing srcdoc would add steps to Back. */}
            <iframe
              key={text}
              ref={frame}
              title={say("The worksheet", "练习卷")}
              sandbox="allow-same-origin allow-modals"
              srcdoc={text}
            />
          </>
        )}
      </Awaited>
      <Wording />
    </>
  );
}
