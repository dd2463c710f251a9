/** Touch one of our horses to send it into the next round. */
import { say } from "../state/settings";
import { classes } from "../views/controls";
import { moveMarks, type BoardProps } from "./board";

function resultOf(ours: bigint, theirs: bigint) {
  if (ours === theirs) return say("= tied", "= 平");
  return ours > theirs ? say("✓ won", "✓ 胜") : say("✗ lost", "✗ 负");
}

export function Horses(props: BoardProps) {
  const { turn, active, play } = props;
  return (
    <>
      <ol class="rounds">
        {turn.setting?.theirs?.map((theirs, i) => {
          const ours = turn.played[i]?.entry;
          return (
            <li class={classes({ next: i === turn.played.length })}>
              <small>{say(`Round ${i + 1}`, `第 ${i + 1} 场`)}</small>
              <span class="horse theirs">{theirs}</span>
              <span class={ours ? "horse" : "horse absent"}>{ours ?? "?"}</span>
              <small>{ours && resultOf(BigInt(ours), BigInt(theirs))}</small>
            </li>
          );
        })}
      </ol>
      {!turn.over && (
        <p class="help">{say("Which of our horses runs next?", "下一场派我方哪匹马？")}</p>
      )}
      <div class="stable" key={turn.played.length}>
        {turn.state.map((horse) => {
          const move = turn.moves.find(({ entry }) => entry === String(horse));
          return (
            <button
              class={classes({ horse: true, ...moveMarks(move, props) })}
              disabled={!active}
              aria-label={move?.text}
              onClick={() => play(String(horse))}
            >
              {horse}
            </button>
          );
        })}
      </div>
    </>
  );
}
