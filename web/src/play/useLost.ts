import { useReport } from "../solver/ask";
import type { Row } from "../solver/reports";
import { at, requestFor } from "../state/problem";
import type { BoardProps } from "./board";

/** Tells which positions within these ranges are lost for the player to move, if they are shown. */
export function useLost({ posed, marked }: BoardProps, ...ranges: string[]) {
  const request = requestFor("table", at(posed, ranges), "--only", "second", "--columns", "winner");
  const { value, pending } = useReport<{ rows: Row[] }>(marked ? request : undefined);
  const lost = new Set(value?.rows.map(({ position }) => position.join()));
  return {
    isLost: (...position: number[]) => marked && lost.has(position.join()),
    pending: marked && pending,
  };
}
