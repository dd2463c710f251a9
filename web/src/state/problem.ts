/** A problem as the form holds it, and as the words of a command. */
import type { Request } from "../solver/messages";
import type { Game } from "../solver/reports";

export interface Problem {
  /** A built-in game's name, or a rule file's. */
  game: string;
  /** The text of each field. */
  position: string[];
  /** The text of each field; a flag that is set holds FLAG_SET. */
  options: Record<string, string>;
  rules?: string;
}

export const FLAG_SET = "yes";

export const splitWords = (text: string) => text.split(/\s+/).filter(Boolean);

export function exampleOf(game: Pick<Game, "name" | "example">): Problem {
  const [position = "", ...options] = ` ${game.example}`.split(" --");
  const pairs = options.map(splitWords).map(([name = "", value = FLAG_SET]) => [name, value]);
  return {
    game: game.name,
    position: splitWords(position),
    options: Object.fromEntries(pairs) as Problem["options"],
  };
}

export const ruleProblem = (name: string, rules: string): Problem => ({
  game: name,
  position: [],
  options: {},
  rules,
});

/** An octal game is named by its code, which the form edits like any other field. */
export const hasCode = ({ game, rules }: Problem) => rules === undefined && /^[\d.]*$/.test(game);

/** Stays the same while a code is typed, or one rule file follows another. */
export function familyOf(problem: Problem) {
  if (problem.rules !== undefined) return ".game";
  return hasCode(problem) ? "octal" : problem.game;
}

export const optionText = (problem: Problem, name: string) =>
  Object.hasOwn(problem.options, name) ? (problem.options[name] ?? "") : "";

export const withOption = (problem: Problem, name: string, text: string): Problem => ({
  ...problem,
  options: { ...problem.options, [name]: text },
});

/** A leading space keeps what was typed as a value from being read as an option or a file. */
const asValue = (word: string) => (/^(-?[\p{N}.]|\w|-inf$)/u.test(word) ? word : ` ${word}`);

export const optionWords = (name: string, text: string) =>
  text.trim() ? [`--${name}`, asValue(text.trim())] : [];

export const fileOf = ({ game, rules }: Problem) =>
  rules === undefined ? undefined : { name: game, text: rules };

/** A problem with its game's declarations, which say what each field means. */
export interface Posed {
  problem: Problem;
  game: Game;
}

export function requestFor(verb: string, { problem, game }: Posed, ...extra: string[]): Request {
  const position = problem.position.flatMap(splitWords).map(asValue);
  const options = game.options.flatMap(({ name, kind }) => {
    const words = optionWords(name, optionText(problem, name));
    return kind === "flag" ? words.slice(0, 1) : words;
  });
  return { words: [verb, problem.game, ...position, ...options, ...extra], file: fileOf(problem) };
}

export const at = (posed: Posed, position: string[]): Posed => ({
  ...posed,
  problem: { ...posed.problem, position },
});

const quoted = (word: string) =>
  /^[\w.,:/+=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export const commandOf = ({ words }: Request) => ["laststone", ...words.map(quoted)].join(" ");

/** A name that is safe to save under, and that no command takes for a path or an option. */
export function ruleFileName(wanted: string) {
  const stem = wanted.replace(/(\.game|\.txt)+$/i, "").replace(/[^\p{L}\p{N}_-]+/gu, "-");
  return `${stem.replace(/^-+/, "").slice(0, 60) || "my"}.game`;
}
