import { useState } from "preact/hooks";
import { askText, useAsked } from "../solver/ask";
import { viewField, viewSwitch } from "../state/fields";
import { at, fileOf, optionWords, requestFor } from "../state/problem";
import { say } from "../state/settings";
import { Awaited, Field, SaveButton, Switch } from "./controls";
import type { ViewProps } from "./GamePage";
import { viewLabels } from "./messages";
import { Wording, wordingWords } from "./Wording";

const freshSeed = () => `${1 + Math.floor(Math.random() * 9999)}`;
const firstSeed = freshSeed();

export function Worksheet(props: ViewProps) {
  const { problem, game } = props;
  const scope = viewField(problem, "scope", "game");
  const level = viewField(problem, "level");
  const count = viewField(problem, "count");
  const seedField = viewField(problem, "seed", firstSeed);
  const answers = viewSwitch(problem, "answers", true);
  // Without a seed, the library would make one sheet to show and another to save.
  const seed = seedField.value.trim() || firstSeed;
  const subjects: Record<string, string[]> = {
    game: ["worksheet", problem.game],
    rules: requestFor("worksheet", at(props, [])).words,
  };
  const words = [
    ...(subjects[scope.value] ?? ["worksheet"]),
    ...optionWords("level", level.value),
    ...optionWords("count", count.value),
    ...optionWords("seed", seed),
    ...(answers.on ? [] : ["--no-answers"]),
    ...wordingWords(),
  ];
  const request = (format: string) => ({
    words: [...words, "--format", format],
    file: fileOf(problem),
  });
  const asked = useAsked(askText, request("html"));
  const [loaded, setLoaded] = useState<{ frame: HTMLIFrameElement; text: string }>();
  const printable =
    !asked.pending && loaded?.text === asked.value?.text && loaded?.frame.isConnected;
  return (
    <>
      <div class="side-by-side">
        <Field
          label={say("Problems on", "题目范围")}
          {...scope}
          choices={[
            ["game", game.title ?? problem.game],
            ["rules", say("The form's rules", "表单里的规则")],
            ["lesson", say("A whole lesson", "一整课")],
          ]}
        />
        <Field
          label={say("Level", "难度")}
          {...level}
          choices={[
            ["", say("Easy to hard", "由易到难")],
            ["1", say("Easy", "容易")],
            ["2", say("Medium", "中等")],
            ["3", say("Hard", "较难")],
          ]}
        />
        <Field
          label={viewLabels().count}
          {...count}
          placeholder={scope.value === "lesson" ? "12" : "6"}
        />
        <Field label={viewLabels().seed} {...seedField} placeholder={firstSeed} />
      </div>
      <Switch label={say("With an answer key", "附答案和解析")} {...answers} />
      <Wording />
      <div class="buttons">
        <button
          class="primary"
          disabled={!printable}
          onClick={() => loaded?.frame.contentWindow?.print()}
        >
          {say("Print", "打印")}
        </button>
        <button onClick={() => seedField.onChange(freshSeed())}>
          {say("New problems", "换一批题")}
        </button>
        <SaveButton
          label={say("Download", "下载")}
          name={`worksheet-${seed}.html`}
          request={request("html")}
        />
        <SaveButton label="LaTeX" name={`worksheet-${seed}.tex`} request={request("latex")} />
      </div>
      <Awaited asked={asked}>
        {({ text }) => (
          // A new frame for each sheet: changing srcdoc would add steps to Back.
          <iframe
            key={text}
            title={say("The worksheet", "练习卷")}
            sandbox="allow-same-origin allow-modals"
            srcdoc={text}
            onLoad={(event) => setLoaded({ frame: event.currentTarget, text })}
          />
        )}
      </Awaited>
    </>
  );
}
