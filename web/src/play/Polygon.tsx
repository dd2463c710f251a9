/** Touch two corners to join them. */
import { useState } from "preact/hooks";
import type { Choice } from "../solver/reports";
import { say } from "../state/settings";
import { classes, range } from "../views/controls";
import type { BoardProps } from "./board";

/** On the unit circle, clockwise from the top. */
export function cornerOf(index: number, count: number): [number, number] {
  const angle = (2 * Math.PI * index) / count;
  return [Math.sin(angle), -Math.cos(angle)];
}

export function Polygon({ opening, turn, moment, active, marked, hint, play }: BoardProps) {
  const count = Number(opening.state[0]);
  const [touched, setTouched] = useState<{ moment: string; corner: number }>();
  const from = touched?.moment === moment ? touched.corner : undefined;
  const point = (corner: number) => cornerOf(corner - 1, count).map((unit) => 50 + 44 * unit);
  const line = ({ diagonal = [1, 1] }: Choice, name: string) => (
    <path class={name} d={`M${point(diagonal[0]).join()}L${point(diagonal[1]).join()}`} />
  );
  const open = turn.moves.filter(({ diagonal }) => !from || diagonal?.includes(from));
  const good = marked ? open.filter((move) => move.good) : [];
  const touch = (corner: number) => {
    setTouched(from ? undefined : { moment, corner });
    if (from && from !== corner) play(`${from} ${corner}`);
  };
  return (
    <>
      <div class="polygon">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <polygon points={range(count, 1).map(point).join(" ")} />
          {good.map((move) => line(move, "suggested"))}
          {turn.played.map((move) => line(move, move.by))}
          {hint && line(hint, "hint")}
        </svg>
        {range(count, 1).map((corner) => {
          const [x = 0, y = 0] = point(corner);
          const has = ({ diagonal }: Choice) => diagonal?.includes(corner);
          return (
            <button
              class={classes({
                spent: corner !== from && !open.some(has),
                good: from && corner !== from && good.some(has),
              })}
              style={{ left: `${x}%`, top: `${y}%` }}
              disabled={!active}
              aria-label={say(`Corner ${corner}`, `顶点 ${corner}`)}
              aria-pressed={corner === from}
              onClick={() => touch(corner)}
            >
              {corner}
            </button>
          );
        })}
      </div>
      {!turn.over && (
        <p class="help">
          {say("Touch two corners to join them.", "先后点两个顶点，把它们连起来。")}
        </p>
      )}
    </>
  );
}
