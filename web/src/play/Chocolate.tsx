/** Touch a line to cut there. The piece at the top left is handed over. */
import type { Choice } from "../solver/reports";
import { classes, range } from "../views/controls";
import { moveMarks, type BoardProps } from "./board";

export function Chocolate(props: BoardProps) {
  const { opening, turn, active, play } = props;
  const [rows = 1, columns = 1] = opening.state.map(Number);
  const [rowsLeft = 1, columnsLeft = 1] = turn.state.map(Number);
  const cut = (move: Choice) => {
    const [toRows = 1, toColumns = 1] = move.to?.map(Number) ?? [];
    const across = toRows < rowsLeft;
    return (
      <button
        key={`${turn.played.length} ${move.entry}`}
        class={classes({ cut: true, across, down: !across, ...moveMarks(move, props) })}
        style={{ "--at": across ? toRows : toColumns, "--length": across ? columnsLeft : rowsLeft }}
        aria-label={move.text}
        title={move.text}
        onClick={() => play(move.entry)}
      />
    );
  };
  return (
    <div class="chocolate" style={{ "--columns": columns, "--rows": rows }}>
      <div>
        {range(rows * columns).map((i) => (
          <span class={i % columns < columnsLeft && i / columns < rowsLeft ? "" : "gone"} />
        ))}
      </div>
      {active && turn.moves.map(cut)}
    </div>
  );
}
