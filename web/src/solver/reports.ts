/** The parts of the library's JSON that the page reads. */

/** A string past 2^53, so that it stays exact. */
export type Whole = number | string;
export type Player = "first" | "second";
export type Winner = Player | "draw";

export interface Fault {
  kind: string;
  message: string;
  field?: string;
  line?: number;
  column?: number;
}

export class Failure extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export interface Option {
  name: string;
  kind: "flag" | "number" | "fraction" | "list" | "choice" | "word";
  shape?: string;
  label?: string;
  help?: string;
  example?: string;
}

export interface Game {
  name: string;
  title?: string;
  rule?: string;
  example: string;
  position: { shape: string; label?: string; fewest: number; most?: number; names?: string[] };
  options: Option[];
}

export interface Block {
  type: string;
  text?: string;
  rows?: string[][];
  svg?: string;
  title?: string;
  stage?: number;
  /** How the text begins, where it opens a part of a solution. */
  label?: string;
}

export interface Move {
  text: string;
  pile?: number;
  take?: Whole;
  to?: Whole[];
  next?: string[];
  diagonal?: [number, number];
}

export interface Payoff {
  breakpoints: [Whole, Whole][];
  left_slope: number;
  right_slope: number;
  at_zero: Whole;
}

export interface Solution {
  winner?: Winner;
  value?: string;
  payoff?: Payoff;
  document: Block[];
}

export interface Plot {
  svg?: string;
  title?: string;
  stages?: number;
}

export interface Verdict {
  correct: boolean;
  text: string;
}

export interface Row {
  position: Whole[];
  winner?: Winner;
}

export interface Choice extends Move {
  entry: string;
  good?: boolean;
}

export interface Turn {
  state: Whole[];
  position_text: string;
  mover: Player;
  over: boolean;
  winner: Winner;
  scores?: [string, string];
  entry: "take" | "target" | "detail" | "menu";
  entry_help: string;
  played: (Choice & { by: Player })[];
  moves: Choice[];
  moves_complete: boolean;
  hint?: Choice;
  choice?: Choice;
  mistake?: Choice & { number: number; by: Player; better: Choice };
  setting?: { ours?: Whole[]; theirs?: Whole[]; goal?: Whole; blocked?: [Whole, Whole][] };
}
