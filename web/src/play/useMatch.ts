/** A match is its list of entries; the library replays them for every turn. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { useReport } from "../solver/ask";
import type { Player, Turn } from "../solver/reports";
import { optionWords, requestFor, type Posed } from "../state/problem";

export interface Terms {
  opponent: "perfect" | "gentle" | "person";
  computer: Player;
  marked: boolean;
}

/** The pause lets a move be seen before its reply. */
const THINKING_MS = 650;
/** Enough for every move on the largest boards that are drawn. */
const MOST_MOVES = "600";

const newMatch = (key: string) => ({
  key,
  entries: [] as string[],
  seed: Math.floor(Math.random() * 1e9),
});

/** Outside the component, so that a look at the solution does not end the match. */
const kept = signal(newMatch(""));

export function useMatch(posed: Posed, { opponent, computer, marked }: Terms) {
  const key = JSON.stringify(posed.problem);
  const [fresh] = useState(() => newMatch(key));
  const match = kept.value.key === key ? kept.value : fresh;
  const { entries, seed } = match;
  const [refusal, setRefusal] = useState<string>();
  const opening = useReport<Turn>(requestFor("turn", posed, "--max-moves", "1")).value;
  const asked = useReport<Turn>(
    requestFor(
      "turn",
      posed,
      ...optionWords("played", entries.join(";")),
      ...["--level", opponent === "gentle" ? "gentle" : "perfect", "--seed", `${seed}`],
      ...["--max-moves", MOST_MOVES, ...(marked ? ["--judge"] : [])],
    ),
  );
  const [turn, setTurn] = useState<Turn>();
  const keep = (next: string[]) => (kept.value = { ...match, entries: next });
  const change = (next: string[]) => {
    setRefusal(undefined);
    keep(next);
  };

  const illegal =
    asked.fault?.field === "played" && asked.fault.kind === "input" && entries.length > 0;
  useLayoutEffect(() => {
    if (asked.value) setTurn(asked.value);
    if (!illegal) return;
    setRefusal(asked.fault?.message);
    keep(entries.slice(0, -1));
  }, [asked.value, asked.fault]);

  const isPerson = (player: Player) => opponent === "person" || player !== computer;
  const current = !asked.pending && turn === asked.value && !turn?.over ? turn : undefined;
  const reply = current && !isPerson(current.mover) ? current.choice : undefined;
  // Not after the paint: an undo must stop the reply at once.
  useLayoutEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => change([...entries, reply.entry]), THINKING_MS);
    return () => clearTimeout(timer);
  }, [reply]);

  const lastOwn = turn?.played.findLastIndex(({ by }) => isPerson(by)) ?? -1;
  const active = Boolean(turn && !turn.over && isPerson(turn.mover));
  return {
    opening,
    turn,
    active,
    refusal,
    pending: asked.pending,
    fault: illegal ? undefined : asked.fault,
    retry: asked.retry,
    play(entry: string) {
      if (active && current && entry.trim()) change([...entries, entry.replace(/[;；]/g, " ")]);
    },
    undo: lastOwn < 0 ? undefined : () => change(entries.slice(0, lastOwn)),
    restart() {
      setRefusal(undefined);
      kept.value = newMatch(key);
    },
  };
}
