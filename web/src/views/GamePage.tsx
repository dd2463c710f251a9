/** One problem: its form on one side, and a view of it on the other. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Explorer } from "../explorer/Explorer";
import { Play } from "../play/Play";
import { RulePanel } from "../rules/RulePanel";
import { useReport, type Asked } from "../solver/ask";
import { isSlow } from "../solver/queue";
import type { Game, Solution } from "../solver/reports";
import { writeLink, type Place } from "../state/link";
import { commandOf, fileOf, hasCode, optionText, requestFor, type Posed } from "../state/problem";
import { say } from "../state/settings";
import { Answer } from "./Answer";
import { Check } from "./Check";
import { classes, CopyButton, Link, Notice } from "./controls";
import { CodeField, Form, formShows } from "./Form";
import { GameOptions } from "./messages";
import { Steps } from "./Steps";
import { Table } from "./Table";
import { Worksheet } from "./Worksheet";

export interface ViewProps extends Posed {
  solved: Asked<Solution>;
}

interface View {
  name: string;
  label: string;
  Component: (props: ViewProps) => JSX.Element;
  /** Whether it has something to show even when the problem cannot be solved. */
  standsAlone?: boolean;
}

function viewsOf(game: string): View[] {
  const views: View[] = [
    { name: "answer", label: say("Answer", "解答"), Component: Answer },
    { name: "play", label: say("Play", "对弈"), Component: Play },
    { name: "steps", label: say("Step by step", "逐步讲解"), Component: Steps },
    { name: "check", label: say("Check", "批改"), Component: Check },
    { name: "table", label: say("Table", "列表"), Component: Table },
    {
      name: "worksheet",
      label: say("Worksheet", "练习卷"),
      Component: Worksheet,
      standsAlone: true,
    },
  ];
  if (game === "scoring-nim")
    views.unshift({ name: "explore", label: say("Explore", "探索"), Component: Explorer });
  // The horses have no position to range over.
  return game === "horses" ? views.filter(({ name }) => name !== "table") : views;
}

function Share({ place, posed }: { place: Place; posed: Posed }) {
  const command = commandOf(requestFor("solve", posed));
  const link = location.href.replace(/#.*/, "") + writeLink(place);
  return (
    <section class="share" aria-label={say("Share", "分享")}>
      <p class="help">{say("The same answer in a terminal", "在终端里得到同样的答案")}</p>
      <code>
        {command.split(/(?<= )(?=--)/).map((part) => (
          <span>{part}</span>
        ))}
      </code>
      <div class="buttons">
        <CopyButton label={say("Copy link", "复制链接")} text={link} />
        <CopyButton label={say("Copy command", "复制命令")} text={command} />
      </div>
    </section>
  );
}

function Waiting() {
  return (
    <p class="waiting">
      {say(
        "The answer will appear once the marked part is put right.",
        "改好标出的地方，答案就会出现。",
      )}
    </p>
  );
}

/** Where the form stands above the views, a view that is chosen would be off the screen. */
function useRaisedOnChange(view: string) {
  const element = useRef<HTMLDivElement>(null);
  const previous = useRef(view);
  useLayoutEffect(() => {
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (view !== previous.current && (top < 0 || top > innerHeight / 2))
      element.current?.scrollIntoView();
    previous.current = view;
  }, [view]);
  return element;
}

export function GamePage({ problem, view }: Place) {
  const declared = useReport<{ games: Game[] }>({
    words: ["games", problem.game],
    file: fileOf(problem),
  });
  // The form stays while a rule file is half written.
  const lastGame = useRef<Game>();
  lastGame.current = declared.value?.games[0] ?? lastGame.current;
  const game =
    hasCode(problem) || lastGame.current?.name === problem.game ? lastGame.current : undefined;
  const posed = game && { problem, game };
  const ready = posed && !declared.pending && !declared.fault;
  const solved = useReport<Solution>(ready ? requestFor("solve", posed, "--document") : undefined);
  const failed = declared.fault ? declared : solved;
  const fault = failed.pending && isSlow.value ? undefined : failed.fault;
  const hasRules = problem.rules !== undefined;
  const inRules = hasRules && fault?.line !== undefined;
  const inCode = hasCode(problem) && fault?.kind === "input" && !fault.field ? fault : undefined;
  const marked = fault && (inRules || inCode || (game && formShows(game, fault)));
  const views = viewsOf(problem.game);
  const shown = views.find(({ name }) => name === view) ?? views[0];
  const carriesOn = Boolean(posed && shown?.standsAlone && !declared.fault);
  const title = game?.title ?? problem.game;
  const result = useRaisedOnChange(view);
  const misere =
    optionText(problem, "misere") && game?.options.some(({ name }) => name === "misere");
  useEffect(() => {
    document.title = `${title} · laststone`;
  }, [title]);
  return (
    <div class={classes({ workbench: true, "with-rules": hasRules })}>
      <div class="heading">
        <h1>{title}</h1>
        <p>
          {game?.rule}
          {misere && (
            <b>
              {" "}
              {say(
                "But this time, whoever makes the last move loses.",
                "不过这一次，走最后一步的人输。",
              )}
            </b>
          )}
        </p>
      </div>
      <section class="problem" aria-label={say("The problem", "题目")}>
        {hasRules && <RulePanel problem={problem} fault={inRules ? fault : undefined} />}
        {hasCode(problem) && <CodeField problem={problem} error={inCode?.message} />}
        {posed && <Form {...posed} fault={inRules ? undefined : fault} />}
      </section>
      <div class="result" ref={result}>
        <nav class="tabs" aria-label={say("Views", "视图")}>
          {views.map(({ name, label }) => (
            <Link
              key={name}
              to={{ problem, view: name }}
              aria-current={name === shown?.name && "page"}
            >
              {label}
            </Link>
          ))}
        </nav>
        <section class="sheet" aria-label={shown?.label} aria-busy={failed.pending}>
          <GameOptions.Provider value={game?.options ?? []}>
            {!carriesOn &&
              fault &&
              (marked ? <Waiting /> : <Notice fault={fault} retry={failed.retry} />)}
            {posed && shown && (carriesOn || (!fault && solved.value)) && (
              <shown.Component {...posed} solved={solved} />
            )}
          </GameOptions.Provider>
        </section>
      </div>
      {posed && <Share place={{ problem, view }} posed={posed} />}
    </div>
  );
}
