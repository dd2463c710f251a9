import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useReport } from "../solver/ask";
import type { Player, Plot, Turn } from "../solver/reports";
import { requestFor, type Posed } from "../state/problem";
import { pictureWords, say } from "../state/settings";
import { Picture } from "../views/Blocks";
import { Awaited, Field, Notice, Switch } from "../views/controls";
import { capitalized } from "../views/messages";
import type { BoardProps } from "./board";
import { Chocolate } from "./Chocolate";
import { Horses } from "./Horses";
import { MoveList } from "./MoveList";
import { Piles } from "./Piles";
import { Polygon } from "./Polygon";
import { Squares } from "./Squares";
import { Counting } from "./Track";
import { useMatch, type Match, type Terms } from "./useMatch";

type Board = (props: BoardProps) => JSX.Element;

const terms = signal<Terms>({ opponent: "perfect", computer: "second", marked: false });
const setTerms = (change: Partial<Terms>) => (terms.value = { ...terms.value, ...change });

/** The touch board of a game, if it has one and the position is small enough to draw. */
function boardFor(game: string, { state, setting }: Turn): Board | undefined {
  const within = (most: number) => state.every((number) => Number(number) <= most);
  if (["take", "nim", "scoring-nim", "fibonacci", "wythoff", "moore"].includes(game))
    return state.length <= 12 ? Piles : undefined;
  if (game === "count" && Number(setting?.goal) <= 120) return Counting;
  if (game === "board" && within(20)) return Squares;
  if (game === "chocolate" && within(20)) return Chocolate;
  if (game === "diagonals" && within(24)) return Polygon;
  if (game === "horses" && state.length <= 12) return Horses;
  return undefined;
}

function nameOf(player: Player, game: string) {
  const { opponent, computer } = terms.value;
  if (game === "horses")
    return player === "first" ? say("Our side", "我方") : say("Their side", "对方");
  if (opponent === "person")
    return player === "first" ? say("Player 1", "甲") : say("Player 2", "乙");
  return player === computer ? say("The computer", "电脑") : say("You", "你");
}

function statusOf({ over, winner, mover }: Turn, game: string) {
  const name = nameOf(over && winner !== "draw" ? winner : mover, game);
  const you = name === say("You", "你");
  if (!over && game === "horses") return say("Order our horses", "安排出场顺序");
  if (!over) return you ? say("Your move", "轮到你了") : say(`${name} to move`, `轮到${name}`);
  if (winner === "draw") return say("It is a draw.", "平局。");
  return you ? say("You win!", "你赢了！") : say(`${name} wins.`, `${name}赢了。`);
}

function outlookOf({ winner, mover }: Turn, game: string) {
  if (winner === "draw") return say("With best play, this is a draw.", "双方都不出错，就是平局。");
  if (game === "horses")
    return winner === "first"
      ? say("Our side can win.", "我方能赢。")
      : say("Our side cannot avoid losing.", "我方怎么排都会输。");
  return winner === mover
    ? say("This position is won for the player to move.", "现在轮到谁走，谁就必胜。")
    : say("This position is lost for the player to move.", "现在轮到谁走，谁就必败。");
}

function Opponent({ restart }: { restart: () => void }) {
  const { opponent, computer } = terms.value;
  return (
    <div class="side-by-side wide">
      <Field
        label={say("Opponent", "对手")}
        value={opponent}
        onChange={(choice) => setTerms({ opponent: choice as Terms["opponent"] })}
        choices={[
          ["perfect", say("The computer, at its best", "电脑（从不出错）")],
          ["gentle", say("The computer, gently", "电脑（偶尔出错）")],
          ["person", say("A second person", "另一个人")],
        ]}
      />
      {opponent !== "person" && (
        <Field
          label={say("Who starts", "谁先走")}
          value={computer}
          onChange={(choice) => {
            setTerms({ computer: choice as Player });
            restart();
          }}
          choices={[
            ["second", say("I do", "我先走")],
            ["first", say("The computer", "电脑先走")],
          ]}
        />
      )}
    </div>
  );
}

/** For games that are played from the list. */
function PlainBoard({ posed, turn }: BoardProps) {
  const last = turn.played.at(-1);
  const bare = ["--bare", ...pictureWords()];
  const start = requestFor("plot", posed, ...bare);
  const request = last ? last.next && { ...start, words: ["plot", ...last.next, ...bare] } : start;
  const plot = useReport<Plot>(request);
  if (!request || plot.fault) return <p class="position">{turn.position_text}</p>;
  return <Awaited asked={plot}>{(picture) => <Picture {...picture} />}</Awaited>;
}

function History({ turn: { played, mistake }, game }: { turn: Turn; game: string }) {
  if (!played.length) return null;
  return (
    <>
      {mistake && (
        <p class="tip">
          {say(
            `The game was thrown away at move ${mistake.number} (${mistake.text}). Better: ${mistake.better.text}.`,
            `第 ${mistake.number} 步走错了（${mistake.text}）。应该这样走：${mistake.better.text}。`,
          )}
        </p>
      )}
      <ol class="history" reversed aria-label={say("Moves so far", "走过的步")}>
        {played
          .map(({ by, text }) => (
            <li>
              <b>{nameOf(by, game)}</b> {text}
            </li>
          ))
          .reverse()}
      </ol>
    </>
  );
}

function Controls({ match, hint }: { match: Match; hint?: () => void }) {
  return (
    <div class="buttons spread">
      <div class="buttons">
        <button disabled={!hint} onClick={hint}>
          {say("Hint", "提示")}
        </button>
        <button disabled={!match.undo} onClick={match.undo}>
          {say("Undo", "悔棋")}
        </button>
        <button class={match.turn?.over ? "primary" : ""} onClick={match.restart}>
          {say("New game", "再来一局")}
        </button>
      </div>
      <Switch
        label={say("Show won and lost", "显示胜负点")}
        on={terms.value.marked}
        onChange={(on) => setTerms({ marked: on })}
      />
    </div>
  );
}

function Contest(posed: Posed) {
  const { game } = posed.problem;
  const alone = game === "horses";
  const { marked } = terms.value;
  const match = useMatch(posed, alone ? { ...terms.value, opponent: "person" } : terms.value);
  const { opening, turn, active, moment, play } = match;
  const [hintAt, setHintAt] = useState<string>();
  const area = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone or disabled, and the keyboard should carry on from the board.
  const openedAt = useRef(moment);
  useLayoutEffect(() => {
    if (moment === openedAt.current) return;
    openedAt.current = "";
    if (document.activeElement?.matches("body, :disabled"))
      area.current?.focus({ preventScroll: true });
  }, [moment, turn]);
  if (match.fault)
    return (
      <>
        <Notice fault={match.fault} retry={match.retry} />
        {(match.begun || marked) && <Controls match={match} />}
      </>
    );
  if (!turn || !opening) return null;
  const hint = active && hintAt === moment ? turn.hint : undefined;
  const Board = boardFor(game, opening);
  const board = { posed, opening, turn, moment, active, marked, hint, play };
  const last = turn.played.at(-1);
  return (
    <div class="match" aria-busy={match.pending}>
      <div class="status" role="status">
        <h2 data-over={turn.over}>{statusOf(turn, game)}</h2>
        {turn.scores && (
          <p class="scores">
            {nameOf("first", game)} <b>{turn.scores[0]}</b> : <b>{turn.scores[1]}</b>{" "}
            {nameOf("second", game)}
          </p>
        )}
        <p class="help">{last && `${nameOf(last.by, game)}${say(": ", "：")}${last.text}`}</p>
      </div>
      <div class="board" ref={area} tabIndex={-1} role="group" aria-label={turn.position_text}>
        {Board ? <Board {...board} /> : <PlainBoard {...board} />}
        {!Board && <MoveList {...board} />}
      </div>
      <Controls match={match} hint={active ? () => setHintAt(moment) : undefined} />
      {match.refusal && <Notice fault={{ kind: "input", message: match.refusal }} />}
      <div aria-live="polite">
        {hint && <p class="tip">{capitalized(hint.text)}</p>}
        {marked && !turn.over && (
          <p class="tip">
            {outlookOf(turn, game)}
            {say(" ", "")}
            {Board === Polygon
              ? say("Dotted lines are the good moves.", "虚线是最有利的走法。")
              : say("● marks a good place to move to.", "● 表示走到这里最有利。")}
          </p>
        )}
      </div>
      {!alone && <Opponent restart={match.restart} />}
      {Board && !turn.over && (
        <details>
          <summary>{say("Choose from a list, or type a move", "从列表里选，或者输入走法")}</summary>
          <MoveList {...board} />
        </details>
      )}
      <History turn={turn} game={game} />
    </div>
  );
}

export const Play = ({ problem, game }: Posed) => (
  <Contest key={JSON.stringify(problem)} problem={problem} game={game} />
);
