/** A match is its list of entries; the library replays them for every turn. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
  const opening = useReport<Turn>(requestFor("turn", posed, "--max-moves", "1"));
  const played = entries.join(";");
  const asked = useReport<Turn>(
    requestFor(
      "turn",
      posed,
      ...optionWords("played", played),
      ...["--level", opponent === "gentle" ? "gentle" : "perfect", "--seed", `${seed}`],
      ...["--max-moves", MOST_MOVES, ...(marked ? ["--judge"] : [])],
    ),
  );
  const keep = (next: string[]) => (kept.value = { ...match, entries: next });
  const change = (next: string[]) => {
    setRefusal(undefined);
    keep(next);
  };

  // The board stays while the next one is awaited, and takes moves as long as it is the right one.
  const shown = useRef<{ turn: Turn; played: string }>();
  if (asked.value && !asked.pending) shown.current = { turn: asked.value, played };
  const turn = shown.current?.turn;
  const open = shown.current?.played === played && !turn?.over ? turn : undefined;

  const failed = [asked, opening].find(({ fault, pending }) => fault && !pending);
  const illegal = failed?.fault?.field === "played" && failed.fault.kind === "input";
  useLayoutEffect(() => {
    if (!illegal) return;
    setRefusal(failed.fault?.message);
    keep(entries.slice(0, -1));
  }, [illegal, played]);

  const isPerson = (player: Player) => opponent === "person" || player !== computer;
  const reply = open && !asked.pending && !isPerson(open.mover) ? open.choice : undefined;
  // Not after the paint: an undo must stop the reply at once.
  useLayoutEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => change([...entries, reply.entry]), THINKING_MS);
    return () => clearTimeout(timer);
  }, [reply]);

  // The board may be a move behind the entries, or several undone moves ahead of them.
  const movers = turn ? [...turn.played.map(({ by }) => by), turn.mover] : [];
  const lastOwn = movers.slice(0, entries.length).findLastIndex(isPerson);
  const active = Boolean(open && isPerson(open.mover));
  return {
    opening: opening.value,
    turn,
    active,
    refusal,
    /** Differs from one move, and one game, to the next. */
    moment: `${seed} ${played}`,
    begun: entries.length > 0,
    pending: asked.pending,
    fault: illegal ? undefined : failed?.fault,
    retry: () => [opening, asked].forEach(({ retry }) => retry()),
    play: (entry: string) => {
      if (active && entry.trim()) change([...entries, entry.replace(/[;；]/g, " ")]);
    },
    undo: lastOwn < 0 ? undefined : () => change(entries.slice(0, lastOwn)),
    restart: () => {
      setRefusal(undefined);
      kept.value = newMatch(key);
    },
  };
}

export type Match = ReturnType<typeof useMatch>;
