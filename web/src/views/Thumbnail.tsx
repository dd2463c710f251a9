/** The small pictures of the first screen. A game without its own gets piles, from its example. */
import type { JSX } from "preact";
import { cornerOf } from "../play/Polygon";
import type { Problem } from "../state/problem";
import { range } from "./controls";

/** Piles as columns. The top `taken[i]` stones of pile i stand out. */
function Columns({ piles, taken = [1] }: { piles: number[]; taken?: number[] }) {
  const step = Math.min(18, 100 / Math.max(...piles));
  return (
    <>
      {piles.map((pile, i) =>
        range(pile).map((stone) => (
          <circle
            class={pile - stone <= (taken[i] ?? 0) ? "warm" : "cool"}
            cx={100 + (i - (piles.length - 1) / 2) * 30}
            cy={104 - stone * step}
            r={step * 0.44}
          />
        )),
      )}
    </>
  );
}

/** Stones in rows of `across`, the last `taken` standing out. */
function Rows({ count, across, taken }: { count: number; across: number; taken: number }) {
  const rows = Math.ceil(count / across);
  return (
    <>
      {range(count).map((i) => (
        <circle
          class={count - i <= taken ? "warm" : "cool"}
          cx={100 + ((i % across) - (across - 1) / 2) * 22}
          cy={65 + (Math.floor(i / across) - (rows - 1) / 2) * 22}
          r="8.5"
        />
      ))}
    </>
  );
}

function Tiles({
  labels,
  y,
  tone,
}: {
  labels: (number | string)[];
  y: number;
  tone: (i: number) => string;
}) {
  return (
    <>
      {labels.map((label, i) => (
        <g
          class={tone(i)}
          transform={`translate(${100 + (i - (labels.length - 1) / 2) * 35} ${y})`}
        >
          <rect x="-15" y="-15" width="30" height="30" rx="8" />
          <text y="5.5">{label}</text>
        </g>
      ))}
    </>
  );
}

const corner = (i: number) => {
  const [x, y] = cornerOf(i, 8);
  return `${100 + 50 * x},${65 + 50 * y}`;
};

/** A row of pins or counters; "|" is one, "!" one that stands out, and a space a gap. */
const pins = (row: string) => () => (
  <>
    {Array.from(row, (mark, i) =>
      mark === " " ? null : (
        <path
          class={mark === "!" ? "warm" : "cool"}
          transform={`translate(${100 + (i - (row.length - 1) / 2) * 22} 38)`}
          d="M0 0c6 0 6 8 3.5 15C14 34 7 48 5 54H-5C-7 48-14 34-3.5 15C-6 8-6 0 0 0"
        />
      ),
    )}
  </>
);

const pictures: Record<string, () => JSX.Element> = {
  take: () => <Rows count={21} across={7} taken={3} />,
  nim: () => <Columns piles={[3, 4, 5]} taken={[2]} />,
  wythoff: () => <Columns piles={[4, 6]} taken={[2, 2]} />,
  moore: () => <Columns piles={[3, 5, 4, 6]} taken={[0, 2, 0, 3]} />,
  kayles: pins("||!! |||"),
  dawson: pins("||!!!|||"),
  count: () => (
    <>
      <path class="line warm" d="M65 58Q82 26 100 58M100 58Q135 8 170 58" />
      <Tiles labels={[26, 27, 28, 29, 30]} y={80} tone={(i) => (i === 4 ? "warm" : "pale")} />
    </>
  ),
  fibonacci: () => <Columns piles={[1, 2, 3, 5, 8]} taken={[1]} />,
  officers: () => <Columns piles={[3, 1, 5]} taken={[0, 1]} />,
  grundy: () => (
    <>
      <Columns piles={[5, 0, 2]} taken={[0, 0, 2]} />
      <path class="line warm dashed" d="M100 22V112" />
    </>
  ),
  "0.07": () => <Tiles labels={["0.", 0, 7]} y={65} tone={(i) => (i ? "cool" : "pale")} />,
  board: () => (
    <>
      {range(35).map((i) => (
        <rect
          class={i % 2 ? "pale" : "paler"}
          x={30 + (i % 7) * 20}
          y={15 + Math.floor(i / 7) * 20}
          width="20"
          height="20"
        />
      ))}
      <path class="line warm dashed" d="M40 105L100 45" />
      <circle class="warm" cx="40" cy="105" r="8" />
      <circle class="cool" cx="160" cy="25" r="6" />
      <circle class="cool" cx="120" cy="45" r="6" />
      <circle class="cool" cx="140" cy="65" r="6" />
    </>
  ),
  chocolate: () => (
    <>
      {range(18).map((i) => (
        <rect
          class="cocoa"
          x={22 + (i % 6) * 24 + (i % 6 > 2 ? 14 : 0)}
          y={30 + Math.floor(i / 6) * 24}
          width="22"
          height="22"
          rx="3"
        />
      ))}
      <path class="line warm dashed" d="M100 18V112" />
    </>
  ),
  diagonals: () => (
    <>
      <polygon class="paler edged" points={range(8).map(corner).join(" ")} />
      <path class="line warm" d={`M${corner(0)}L${corner(4)}`} />
      <path class="line cool" d={`M${corner(1)}L${corner(3)}M${corner(5)}L${corner(7)}`} />
    </>
  ),
  horses: () => (
    <>
      <path class="line faint" d="M65 90L100 40M100 90L135 40M135 90L65 40" />
      <Tiles labels={[6, 4, 2]} y={36} tone={() => "cool"} />
      <Tiles labels={[5, 3, 1]} y={94} tone={() => "warm"} />
    </>
  ),
  "scoring-nim": () => (
    <>
      <path class="line faint" d="M16 110H184M100 16V110" />
      <path class="line cool" d="M20 32L52 96L76 48L88 72L100 48L112 72L124 48L148 96L180 32" />
      <circle class="warm" cx="136" cy="72" r="7" />
    </>
  ),
  staircase: () => (
    <>
      <path class="pale" d="M40 114V96H80V78H120V60H160V114z" />
      {[
        [60, 87],
        [91, 69],
        [109, 69],
        [131, 51],
        [149, 51],
        [140, 35],
      ].map(([x, y], i) => (
        <circle class={i === 5 ? "warm" : "cool"} cx={x} cy={y} r="8" />
      ))}
    </>
  ),
};

const ownRules = () => (
  <>
    <rect class="paler edged" x="48" y="16" width="104" height="98" rx="8" />
    <path class="line thick warm" d="M64 40H92M64 65H80M64 90H80" />
    <path class="line thick cool" d="M104 40H124M92 65H136M92 90H116" />
  </>
);

function examplePiles({ position }: Problem) {
  const piles = position.slice(0, 5).map((word) => Math.min(Number(word) || 1, 18));
  const [only = 12] = piles;
  if (piles.length > 1) return <Columns piles={piles.map((pile) => Math.min(pile, 8))} />;
  return <Rows count={only} across={6} taken={2} />;
}

export function Thumbnail({ problem }: { problem: Problem }) {
  const own = problem.rules === undefined ? pictures[problem.game] : ownRules;
  return (
    <svg class="thumbnail" viewBox="0 0 200 130" aria-hidden="true">
      {own ? own() : examplePiles(problem)}
    </svg>
  );
}
