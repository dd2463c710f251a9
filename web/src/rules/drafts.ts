/** The example rule files, and the user's own, which the browser keeps. */
import { ruleProblem } from "../state/problem";
import { recall, remember } from "../state/storage";

export interface RuleFile {
  name: string;
  text: string;
}

const files = import.meta.glob<string>("../../../examples/*.game", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const examples = Object.entries(files).map(([path, text]): RuleFile => ({
  name: path.slice(path.lastIndexOf("/") + 1),
  text,
}));

function isRuleFile(stored: unknown): stored is RuleFile {
  const { name, text } = Object(stored) as Partial<RuleFile>;
  return typeof name === "string" && typeof text === "string";
}

/** Newest first. */
export function drafts() {
  const stored = recall("drafts.1");
  return Array.isArray(stored) ? stored.filter(isRuleFile) : [];
}

export const sameFile = (one: RuleFile, other: RuleFile) =>
  one.name === other.name && one.text === other.text;

/** Replaces only the draft that was being edited, so that editing an example or a shared file never overwrites another. */
export function keepDraft(before: RuleFile, after?: RuleFile) {
  const others = drafts().filter(
    (draft) => !sameFile(draft, before) && !(after && sameFile(draft, after)),
  );
  return remember("drafts.1", after ? [after, ...others] : others);
}

export function latestDraft() {
  const file = drafts()[0] ?? examples.find(({ name }) => name === "euclid.game");
  return ruleProblem(file?.name ?? "my.game", file?.text ?? "");
}
