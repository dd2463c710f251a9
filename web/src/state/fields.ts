/** What is typed into a view. It outlasts the view, which goes whenever the form holds a mistake. */
import { signal } from "@preact/signals";
import { FLAG_SET, hasCode, type Problem } from "./problem";

const texts = signal<Record<string, string | undefined>>({});

/** The `value` and `onChange` of a Field. Each game has its own. */
export function viewField(problem: Problem, name: string, otherwise = "") {
  const key = `${hasCode(problem) ? "" : problem.game} ${name}`;
  return {
    value: texts.value[key] ?? otherwise,
    onChange: (text: string) => void (texts.value = { ...texts.value, [key]: text }),
  };
}

/** The `on` and `onChange` of a Switch. */
export function viewSwitch(problem: Problem, name: string, otherwise = false) {
  const { value, onChange } = viewField(problem, name, otherwise ? FLAG_SET : "");
  return { on: Boolean(value), onChange: (on: boolean) => onChange(on ? FLAG_SET : "") };
}
