import type { Choice, Turn } from "../solver/reports";
import type { Posed } from "../state/problem";

/** A board turns touches into entries, as typed in `play`. The library alone knows the rules. */
export interface BoardProps {
  posed: Posed;
  /** Before the first move. */
  opening: Turn;
  turn: Turn;
  /** Differs from one move, and one game, to the next. */
  moment: string;
  /** Whether it is a person's move. */
  active: boolean;
  /** Whether won and lost positions are shown. */
  marked: boolean;
  hint?: Choice;
  play: (entry: string) => void;
}

export const leadsTo = (move: Choice | undefined, ...position: number[]) =>
  move?.to?.join() === position.join();

/** The classes that show a move as a best one, or as the hint. */
export const moveMarks = (move: Choice | undefined, { marked, hint }: BoardProps) => ({
  good: marked && move?.good,
  hinted: move && move.entry === hint?.entry,
});
