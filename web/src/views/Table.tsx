import { askText, useAsked } from "../solver/ask";
import { viewField, viewSwitch } from "../state/fields";
import { at, optionText, optionWords, requestFor, splitWords, type Posed } from "../state/problem";
import { say } from "../state/settings";
import { Grid, MOST_ROWS } from "./Blocks";
import { Awaited, Field, SaveButton, Switch } from "./controls";
import type { ViewProps } from "./GamePage";
import { viewLabels } from "./messages";

/** Lets Excel see that a CSV file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Small cases of the problem: its last number varies, or both if it is a pair. */
function smallCases({ problem, game }: Posed) {
  if (problem.game === "count")
    return `0..${Math.min(Number(optionText(problem, "goal")) || 20, 100)}`;
  const typed = problem.position.flatMap(splitWords);
  const numbers = typed.length ? typed : splitWords(game.position.shape);
  const kept = typed.length > 2 ? typed.slice(0, -1) : [];
  const most = numbers.length - kept.length > 1 ? 8 : problem.rules === undefined ? 20 : 12;
  const least = problem.game === "diagonals" ? 3 : 1;
  const upTo = (word: string) => (Number(word) > least && Number(word) <= 1.5 * most ? word : most);
  return numbers.map((word, i) => kept[i] ?? `${least}..${upTo(word)}`).join(" ");
}

const titles = (): Record<string, string | undefined> => ({
  position: say("Position", "局面"),
  winner: say("Winner", "胜负"),
  value: say("Lead", "先手领先"),
  nim_value: say("Nim-value", "SG 值"),
  moves: say("A best move", "最佳走法之一"),
  move_count: say("Best moves", "最佳走法数"),
  breakpoints: say("Breakpoints", "转折点"),
  breakpoint_count: say("Number of breakpoints", "转折点个数"),
  c_minus: "c−",
  c_plus: "c+",
  nim_from: say("Plain Nim from |N| =", "同尼姆的最小 |N|"),
});

function cellText(cell: unknown, nested = false): string {
  if (cell === "first") return say("first", "先手胜");
  if (cell === "second") return say("●\u00A0second", "●\u00A0后手胜");
  if (cell === "draw") return say("draw", "平局");
  if (Array.isArray(cell)) {
    const list = cell.map((part) => cellText(part, true)).join(", ");
    return nested ? `(${list})` : list;
  }
  if (typeof cell === "string" || typeof cell === "number") return String(cell);
  return (cell as { text?: string } | null | undefined)?.text ?? "";
}

function Rows({ text, cut }: { text: string; cut: boolean }) {
  const lines = text.split("\n").slice(0, -1);
  const rows = lines.slice(0, MOST_ROWS).map((line) => JSON.parse(line) as Record<string, unknown>);
  const keys = Object.keys(rows[0] ?? {});
  if (!rows.length)
    return <p class="waiting">{say("There is no such position here.", "没有这样的局面。")}</p>;
  const header = keys.map((key) => titles()[key] ?? key);
  return (
    <>
      <Grid rows={[header, ...rows.map((row) => keys.map((key) => cellText(row[key])))]} />
      {(cut || lines.length > rows.length) && (
        <p class="help">
          {say(
            `These are the first ${rows.length} rows. The CSV file has them all.`,
            `这里只显示前 ${rows.length} 行，CSV 文件里有全部结果。`,
          )}
        </p>
      )}
    </>
  );
}

export function Table(props: ViewProps) {
  const guess = smallCases(props);
  const ranges = viewField(props.problem, "ranges", guess);
  const variable = viewField(props.problem, "for");
  const onlyLost = viewSwitch(props.problem, "only");
  const extra = [
    ...optionWords("for", variable.value),
    ...(onlyLost.on ? ["--only", "second"] : []),
  ];
  const request = (...more: string[]) =>
    requestFor("table", at(props, [ranges.value]), ...extra, ...more);
  const asked = useAsked(askText, {
    ...request("--format", "jsonl", "--big-as-strings", "--max-moves", "1"),
    mostBytes: 1 << 18,
  });
  // The guess cannot know what a rule file's position looks like.
  const misguessed =
    props.problem.rules !== undefined &&
    ranges.value === guess &&
    !variable.value &&
    asked.fault?.kind === "input";
  const { shape } = props.game.position;
  const prompt = say(
    `Type the positions to list. Each is written ${shape}`,
    `请填上要列出的局面，写法是 ${shape}`,
  );
  return (
    <>
      <div class="side-by-side wide">
        <Field
          label={say("Positions", "局面")}
          {...ranges}
          help={say("Any number may be a range, such as 1..20", "每个数都可以写成范围，如 1..20")}
        />
        <Field
          label={viewLabels().for}
          {...variable}
          placeholder={say("e.g. k=1..20", "如 k=1..20")}
          help={say("For positions such as 2k+1 2k 1", "用于 2k+1 2k 1 这样的局面")}
        />
      </div>
      <div class="buttons spread">
        <Switch
          label={say("Only where the second player wins", "只看后手必胜的局面")}
          {...onlyLost}
        />
        <SaveButton
          label={say("Download CSV", "下载 CSV")}
          name={`${props.problem.game}.csv`}
          request={request("--format", "csv")}
          lead={BYTE_ORDER_MARK}
        />
      </div>
      <Awaited asked={misguessed ? { ...asked, fault: { kind: "input", message: prompt } } : asked}>
        {(output) => <Rows {...output} />}
      </Awaited>
    </>
  );
}
