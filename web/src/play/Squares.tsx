/** The board race. A square is named by the columns and rows left, so the goal is 1, 1. */
import { classes, range } from "../views/controls";
import { leadsTo, type BoardProps } from "./board";
import { useLost } from "./useLost";

export function Squares(props: BoardProps) {
  const { opening, turn, active, hint, play } = props;
  const [columns = 1, rows = 1] = opening.state.map(Number);
  const [tokenColumn = 1, tokenRow = 1] = turn.state.map(Number);
  const { isLost, pending } = useLost(props, `1..${columns}`, `1..${rows}`);
  const blocked = new Set(turn.setting?.blocked?.map((square) => square.join()));
  const centre = (column: number, row: number) => `${columns - column + 0.5},${row - 0.5}`;
  const path = [opening.state, ...turn.played.map(({ to }) => to ?? [])];
  const square = (column: number, row: number) => {
    const move = active ? turn.moves.find((legal) => leadsTo(legal, column, row)) : undefined;
    const names = classes({
      shaded: (column + row) % 2,
      goal: column === 1 && row === 1,
      blocked: blocked.has(`${column},${row}`),
      good: isLost(column, row),
      hinted: leadsTo(hint, column, row),
    });
    return move ? (
      <button
        key={`${turn.played.length} ${move.entry}`}
        class={names}
        aria-label={move.text}
        title={move.text}
        onClick={() => play(move.entry)}
      />
    ) : (
      <span class={names} />
    );
  };
  return (
    <div class="squares" aria-busy={pending} style={{ "--columns": columns, "--rows": rows }}>
      <div>{range(rows, 1).map((row) => range(columns).map((i) => square(columns - i, row)))}</div>
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <polyline
          points={path.map(([column, row]) => centre(Number(column), Number(row))).join(" ")}
        />
        <circle
          r="0.34"
          style={{ transform: `translate(${columns - tokenColumn + 0.5}px, ${tokenRow - 0.5}px)` }}
        />
      </svg>
    </div>
  );
}
