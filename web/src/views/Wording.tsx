import { signal } from "@preact/signals";
import { optionWords } from "../state/problem";
import { say } from "../state/settings";
import { Field } from "./controls";
import { viewLabels } from "./messages";

const LONGEST_NAME = 40;

const [first, second, thing] = [signal(""), signal(""), signal("")];

const usualNames = () => [say("Alice", "甲"), say("Bob", "乙")];

/** Each is usable while it is half typed, so that the solution stays on the screen. */
const names = () =>
  [first, second].map(({ value }, i) => value.replace(/[,，、]/g, " ").trim() || usualNames()[i]);
const namesDiffer = () => new Set(names()).size > 1;

export const wordingWords = () => [
  ...optionWords("names", (first.value || second.value) && namesDiffer() ? names().join() : ""),
  ...optionWords("thing", thing.value.replace(/^[\s,，、]+|[\s,，、]+$/g, "")),
];

/** The teacher's own words for the players and the stones, in solutions and worksheets alike. */
export function Wording() {
  const typedInto = (text: typeof thing) => ({
    value: text.value,
    onChange: (typed: string) => (text.value = typed),
    maxLength: LONGEST_NAME,
  });
  return (
    <details>
      <summary>{say("Use your own names", "换成题目里的人名和物品")}</summary>
      <div class="side-by-side">
        <Field
          label={say("First player", "先走的人")}
          placeholder={usualNames()[0]}
          {...typedInto(first)}
        />
        <Field
          label={say("Second player", "后走的人")}
          placeholder={usualNames()[1]}
          error={namesDiffer() ? undefined : say("The names must differ", "两个名字不能相同")}
          {...typedInto(second)}
        />
        <Field
          label={viewLabels().thing}
          placeholder={say("e.g. matches", "如 火柴")}
          {...typedInto(thing)}
        />
      </div>
    </details>
  );
}
