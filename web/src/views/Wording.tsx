import { signal } from "@preact/signals";
import { optionWords } from "../state/problem";
import { say } from "../state/settings";
import { Field } from "./controls";

const names = signal("");
const thing = signal("");

export const wordingWords = () => [
  ...optionWords("names", names.value),
  ...optionWords("thing", thing.value),
];

/** The teacher's own words for the players and the stones, in solutions and worksheets alike. */
export function Wording() {
  return (
    <details>
      <summary>{say("Use your own names", "换成题目里的人名和物品")}</summary>
      <div class="side-by-side">
        <Field
          label={say("The players", "两人的名字")}
          value={names.value}
          onChange={(text) => (names.value = text)}
          placeholder={say("e.g. Mia,Tom", "如 小明,小红")}
        />
        <Field
          label={say("What they take", "取的是什么")}
          value={thing.value}
          onChange={(text) => (thing.value = text)}
          placeholder={say("e.g. matches", "如 火柴")}
        />
      </div>
    </details>
  );
}
