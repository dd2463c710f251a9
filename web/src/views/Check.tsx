import { useReport } from "../solver/ask";
import type { Verdict } from "../solver/reports";
import { viewField } from "../state/fields";
import { optionWords } from "../state/problem";
import { say } from "../state/settings";
import { afterSolving } from "./Answer";
import { Awaited, Field } from "./controls";
import type { ViewProps } from "./GamePage";
import { besideField } from "./messages";

function moveClaim({ game, problem }: ViewProps) {
  if (problem.game === "diagonals")
    return {
      option: "diagonal",
      label: say("The first diagonal", "第一条对角线"),
      help: say("Its two corners, such as 1,7", "它的两个顶点，如 1,7"),
    };
  if (problem.game === "horses")
    return {
      option: "order",
      label: say("Our running order", "我方的出场顺序"),
      help: say("The horses from first to last, such as 1,5,3", "从先到后写出各匹马，如 1,5,3"),
    };
  const what =
    game.position.names?.join(say(", ", "、")) ?? game.position.label ?? game.position.shape;
  return {
    option: "move-to",
    label: say("The position after the first move", "第一步走完后的局面"),
    help: say(`As in the form: ${what.toLowerCase()}`, `写法和题目一样：${what}`),
  };
}

export function Check(props: ViewProps) {
  const winner = viewField(props.problem, "winner");
  const move = viewField(props.problem, "move");
  const { option, label, help } = moveClaim(props);
  const claim = [...optionWords("winner", winner.value), ...optionWords(option, move.value)];
  const checked = useReport<Verdict>(
    claim.length ? afterSolving("check", props, ...claim) : undefined,
  );
  const mistyped = move.value.trim() && checked.fault?.field === option ? checked.fault : undefined;
  const error = mistyped && besideField(mistyped.message, props.game.options);
  return (
    <>
      <p class="lead">
        {say(
          "Enter a pupil's answer: the winner, the first move, or both.",
          "填入学生的答案：谁必胜、第一步怎么走，填一项或两项都可以。",
        )}
      </p>
      <div class="side-by-side wide">
        <Field
          label={say("Who wins?", "谁必胜？")}
          {...winner}
          choices={[
            ["", "—"],
            ["first", say("The first player", "先手")],
            ["second", say("The second player", "后手")],
            ["draw", say("A draw", "平局")],
          ]}
        />
        <Field label={label} {...move} help={help} error={error} />
      </div>
      <div role="status">
        {claim.length > 0 && !error && (
          <Awaited asked={checked}>
            {({ correct, text }) => (
              <p class={`verdict ${correct ? "right" : "wrong"}`}>
                <span aria-hidden="true">{correct ? "✓" : "✗"}</span>
                {text}
              </p>
            )}
          </Awaited>
        )}
      </div>
    </>
  );
}
