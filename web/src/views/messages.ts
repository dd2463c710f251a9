/** The library speaks of the command's options. The page has fields for some, and lacks the rest. */
import { createContext } from "preact";
import type { Option } from "../solver/reports";
import { say } from "../state/settings";
import { withoutAdvice } from "./advice";

export const GameOptions = createContext<Option[]>([]);

/** The labels of the views' own fields, by the option that each gives. */
export const viewLabels = () => ({
  for: say("Variable", "变量"),
  count: say("How many", "题数"),
  seed: say("Sheet number", "卷号"),
  names: say("The players", "两人的名字"),
  thing: say("What they take", "取的是什么"),
});

/** A file's name at the start is left as it is. */
export const capitalized = (text: string) =>
  text.replace(/^[a-z](?=\p{Ll}*([ ,:]|$))/u, (letter) => letter.toUpperCase());

/** What the user typed is quoted, and stays as it is. */
const QUOTE_OR_OPTION = /(?<= )'[^']*'|“[^”]*”|(as in |例如 )?--([\p{L}\d_-]+)( [A-Z]+\b)?/gu;

export function inPageWords(message: string, options: Option[]) {
  const labels = new Map(Object.entries(viewLabels()));
  for (const { name, label } of options) labels.set(name, label ?? name);
  const relabel = (whole: string, example?: string, name = "") => {
    const label = labels.get(name);
    return label ? (example?.trim() ?? `“${label}”`) : whole;
  };
  const relabelled = withoutAdvice(message).replace(QUOTE_OR_OPTION, relabel);
  return capitalized(
    relabelled.replace(/(?<=\p{Script=Han}) (?=“)|(?<=”) (?=\p{Script=Han})/gu, ""),
  );
}

/** Beside its own field, a message need not begin by naming it. */
export const besideField = (message: string, options: Option[]) =>
  inPageWords(message.replace(/^--[^:： ]+[:：] ?/, ""), options);
