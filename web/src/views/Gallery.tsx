import { latestDraft } from "../rules/drafts";
import { useReport } from "../solver/ask";
import type { Game } from "../solver/reports";
import { exampleOf, type Problem } from "../state/problem";
import { say } from "../state/settings";
import { Awaited, Link } from "./controls";
import { Thumbnail } from "./Thumbnail";

function Card({ problem, title, rule }: { problem: Problem; title?: string; rule?: string }) {
  return (
    <li>
      <Link class="card" to={{ problem, view: "" }}>
        <Thumbnail problem={problem} />
        <h2>{title}</h2>
        <p>{rule}</p>
      </Link>
    </li>
  );
}

export function Gallery() {
  const asked = useReport<{ games: Game[] }>({ words: ["games"] });
  return (
    <>
      <div class="welcome">
        <h1>{say("Who wins, and why?", "谁能必胜？为什么？")}</h1>
        <p>
          {say(
            "Choose a game and put in your own numbers. See the winning strategy, then play it.",
            "选一个游戏，填上题目里的数，看看必胜策略，再亲手下一局。",
          )}
        </p>
      </div>
      <Awaited asked={asked}>
        {({ games }) => (
          <ul class="gallery">
            {games.map((game) => (
              <Card key={game.name} problem={exampleOf(game)} title={game.title} rule={game.rule} />
            ))}
            <Card
              problem={latestDraft()}
              title={say("Your own game", "自己写规则")}
              rule={say(
                "Write the rules in a few lines, or start from one of the examples.",
                "用几行字写下规则，也可以从例子改起。",
              )}
            />
          </ul>
        )}
      </Awaited>
    </>
  );
}
