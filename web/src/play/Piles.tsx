/** Touch a stone to pick it and all after it, then take them. */
import { useState } from "preact/hooks";
import type { Choice, Turn } from "../solver/reports";
import { say } from "../state/settings";
import { classes, range } from "../views/controls";
import type { BoardProps } from "./board";
import { Track } from "./Track";

const MOST_STONES = 40;

/** A state may hold more than the piles, such as the most that may be taken now. */
const pilesOf = ({ state }: Turn, { posed }: BoardProps) =>
  state.slice(0, posed.game.position.most).map((pile) => BigInt(pile));

const drawnOf = (pile: bigint) => (pile > MOST_STONES ? MOST_STONES / 2 : Number(pile));

/** The marks of two moves could not be told apart if either took from several piles. */
function markedMoves({ moves }: Turn) {
  const good = moves.filter((move) => move.good);
  const inOnePile = good.filter((move) => move.pile);
  return inOnePile.length ? inOnePile : good.slice(0, 1);
}

interface PileProps {
  index: number;
  pile: bigint;
  picked: number;
  pick: (count: number) => void;
  board: BoardProps;
}

function Pile({ index, pile, picked, pick, board }: PileProps) {
  const { turn, opening, hint, active, marked } = board;
  const drawn = drawnOf(pile);
  const start = pilesOf(opening, board)[index] ?? 0n;
  const takenBy = (move?: Choice) => Number(pile - BigInt(move?.to?.[index] ?? pile));
  const hinted = takenBy(hint);
  const good = marked ? markedMoves(turn).map(takenBy) : [];
  // One stop for Tab in each pile; the arrows move along it.
  const press = (event: KeyboardEvent) => {
    const stone = event.target as HTMLElement;
    const next = { ArrowLeft: stone.previousElementSibling, ArrowRight: stone.nextElementSibling }[
      event.key
    ];
    if (next instanceof HTMLButtonElement) next.focus();
  };
  return (
    <div class="pile" role="group" aria-label={say(`Pile ${index + 1}`, `第 ${index + 1} 堆`)}>
      <p>
        {pilesOf(turn, board).length > 1 && (
          <small>{say(`Pile ${index + 1}`, `第 ${index + 1} 堆`)}</small>
        )}
        <b>{String(pile)}</b>
      </p>
      <div class="stones" onKeyDown={press}>
        {pile > drawn && <span class="more">{String(pile - BigInt(drawn))} +</span>}
        {range(drawn).map((i) => {
          const count = drawn - i;
          return (
            <button
              key={i}
              class={classes({
                stone: true,
                picked: count <= picked,
                hinted: count <= hinted && hinted <= drawn,
                good: good.includes(count),
              })}
              disabled={!active}
              tabIndex={count === 1 ? 0 : -1}
              aria-label={say(`Pick ${count}`, `选 ${count} 个`)}
              aria-pressed={count === picked}
              onClick={() => pick(count === picked ? 0 : count)}
            />
          );
        })}
        {start <= MOST_STONES &&
          range(Math.max(0, Number(start - pile))).map(() => <span class="stone gone" />)}
      </div>
    </div>
  );
}

export function Piles(props: BoardProps) {
  const { turn, posed, moment, active, marked, play } = props;
  const piles = pilesOf(turn, props);
  const [picking, setPicking] = useState({ moment, counts: [] as number[] });
  const picked = piles.map((_, i) => (picking.moment === moment ? (picking.counts[i] ?? 0) : 0));
  const onePile = turn.entry === "take";
  const pick = (index: number, count: number) =>
    setPicking({
      moment,
      counts: picked.map((old, i) => (i === index ? count : onePile ? 0 : old)),
    });
  const total = picked.reduce((sum, count) => sum + count, 0);
  const take = () => {
    const left = piles.map((pile, i) => pile - BigInt(picked[i] ?? 0));
    play(onePile ? `${picked.findIndex(Boolean) + 1} ${total}` : left.join(" "));
    setPicking({ moment, counts: [] });
  };
  const start = Number(pilesOf(props.opening, props)[0]);
  const showsTrack =
    marked && posed.problem.game === "take" && piles.length === 1 && start <= MOST_STONES;
  return (
    <>
      <div class="piles">
        {piles.map((pile, i) => (
          <Pile
            index={i}
            pile={pile}
            picked={picked[i] ?? 0}
            pick={(count) => pick(i, count)}
            board={props}
          />
        ))}
      </div>
      {!turn.over && (
        <button class="primary take" disabled={!total || !active} onClick={take}>
          {total
            ? say(`Take ${total}`, `取走 ${total} 个`)
            : say("Touch the stones to take", "点一下要取的石子")}
        </button>
      )}
      {showsTrack && <Track {...props} last={start} />}
    </>
  );
}
