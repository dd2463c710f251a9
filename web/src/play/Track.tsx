import { classes, range } from "../views/controls";
import { leadsTo, type BoardProps } from "./board";
import { useLost } from "./useLost";

/** The numbers from 0 to `last`, for a game whose position is one number. */
export function Track(props: BoardProps & { last: number }) {
  const { turn, active, hint, last, play } = props;
  const { isLost, pending } = useLost(props, `0..${last}`);
  const here = Number(turn.state[0]);
  return (
    <div class={classes({ track: true, short: last <= 40 })} aria-busy={pending}>
      {range(last + 1).map((number) => {
        const move = active ? turn.moves.find((legal) => leadsTo(legal, number)) : undefined;
        const names = classes({
          here: number === here,
          good: isLost(number),
          hinted: leadsTo(hint, number),
        });
        return move ? (
          <button
            key={`${turn.played.length} ${move.entry}`}
            class={names}
            title={move.text}
            onClick={() => play(move.entry)}
          >
            {number}
          </button>
        ) : (
          <span class={names}>{number}</span>
        );
      })}
    </div>
  );
}

export const Counting = (props: BoardProps) => (
  <Track {...props} last={Number(props.turn.setting?.goal)} />
);
