import { useRef, useState } from "preact/hooks";
import { askText, useAsked } from "../solver/ask";
import { optionWords } from "../state/problem";
import { say } from "../state/settings";
import { Awaited, Field, SaveButton } from "./controls";
import type { ViewProps } from "./GamePage";

const freshSeed = () => `${1 + Math.floor(Math.random() * 9999)}`;

export function Worksheet({ problem, game }: ViewProps) {
  const [scope, setScope] = useState("game");
  const [level, setLevel] = useState("");
  const [count, setCount] = useState("6");
  const [seed, setSeed] = useState(freshSeed);
  const frame = useRef<HTMLIFrameElement>(null);
  const choice =
    scope === "game"
      ? [problem.game, ...optionWords("level", level), ...optionWords("count", count)]
      : ["--preset", "lesson"];
  const words = ["worksheet", ...choice, ...optionWords("seed", seed)];
  const asked = useAsked(askText, { words });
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
        {scope === "game" && (
          <>
            <Field
              label={say("Level", "难度")}
              value={level}
              onChange={setLevel}
              choices={[
                ["", say("Easy to hard", "由易到难")],
                ["easy", say("Easy", "容易")],
                ["medium", say("Medium", "中等")],
                ["hard", say("Hard", "较难")],
              ]}
            />
            <Field label={say("How many", "题数")} value={count} onChange={setCount} />
          </>
        )}
        <Field label={say("Sheet number", "卷号")} value={seed} onChange={setSeed} />
      </div>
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
                request={{ words }}
              />
              <SaveButton
                label="LaTeX"
                name={`worksheet-${seed}.tex`}
                request={{ words: [...words, "--format", "latex"] }}
              />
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
    </>
  );
}
