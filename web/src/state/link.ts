/** The address of a problem. docs/page.md gives the format; version 1 must open for ever. */
import { ruleFileName, type Problem } from "./problem";

export interface Place {
  problem: Problem;
  view: string;
}

export type LinkFault = "damaged" | "newer";

const VERSION = 1;

/** FNV-1a of the decoded fields, so that a link survives being escaped differently. */
function checksum(fields: URLSearchParams) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify([...fields])))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

function toBase64(text: string) {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
}

export function writeLink({ problem, view }: Place) {
  const fields = new URLSearchParams({ v: `${VERSION}`, game: problem.game });
  for (const text of problem.position) fields.append("at", text);
  for (const [name, text] of Object.entries(problem.options))
    if (text) fields.append(`--${name}`, text);
  if (view) fields.append("view", view);
  if (problem.rules !== undefined) fields.append("rules", toBase64(problem.rules));
  fields.append("sum", checksum(fields));
  return `#${fields.toString()}`;
}

export function readLink(hash: string): Place | LinkFault {
  const fields = new URLSearchParams(hash.slice(1));
  const [sum, game, rules] = [fields.get("sum"), fields.get("game") ?? "", fields.get("rules")];
  if (Number(fields.get("v")) > VERSION) return "newer";
  fields.delete("sum");
  const named = rules === null ? /^(?!-)[\w.-]*$/.test(game) : game === ruleFileName(game);
  if (fields.get("v") !== `${VERSION}` || sum !== checksum(fields) || !named) return "damaged";
  const options = [...fields].filter(([key]) => key.startsWith("--"));
  try {
    const problem = {
      game,
      position: fields.getAll("at"),
      options: Object.fromEntries(options.map(([key, text]) => [key.slice(2), text])),
      rules: rules === null ? undefined : fromBase64(rules),
    };
    return { problem, view: fields.get("view") ?? "" };
  } catch {
    return "damaged";
  }
}
