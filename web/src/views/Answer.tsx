import { useState } from "preact/hooks";
import { useReport } from "../solver/ask";
import type { Block, Plot, Solution } from "../solver/reports";
import { requestFor } from "../state/problem";
import { pictureWords, say } from "../state/settings";
import { withoutAdvice } from "./advice";
import { Blocks, isStage, Picture } from "./Blocks";
import { Awaited } from "./controls";
import type { ViewProps } from "./GamePage";
import { Wording, wordingWords } from "./Wording";

export function Headline({ solution }: { solution: Solution }) {
  const [verdict, ...rest] = withoutAdvice(solution.document[0]?.text ?? "").split(/(?<=\. |。)/);
  return (
    <p class="headline" role="status" data-winner={solution.winner}>
      <strong>{verdict}</strong>
      {rest.join("")}
    </p>
  );
}

/** A view's further questions wait for `solve`, so that a hard problem is refused only once. */
export const afterSolving = (verb: string, props: ViewProps, ...extra: string[]) =>
  props.solved.pending ? undefined : requestFor(verb, props, ...extra);

export const useExplanation = (props: ViewProps) =>
  useReport<{ document: Block[] }>(
    afterSolving("explain", props, ...wordingWords(), ...pictureWords()),
  );

export function Answer(props: ViewProps) {
  const { solved, problem } = props;
  // The moves may fill hundreds of rows, which a keystroke should not wait for unless they are shown.
  const [listed, setListed] = useState(false);
  const explained = useExplanation(props);
  const blocks = explained.value?.document;
  // The solution's own picture agrees with its text, so `plot` is asked only where it has none.
  const own = blocks?.findLast(isStage) ?? blocks?.find(({ svg }) => svg);
  const plotted = useReport<Plot>(
    own || !blocks || explained.pending
      ? undefined
      : afterSolving("plot", props, ...pictureWords()),
  );
  return (
    <>
      <Awaited asked={solved}>{(solution) => <Headline solution={solution} />}</Awaited>
      {blocks && (
        <Awaited asked={own ? { ...explained, value: own } : plotted}>
          {(plot: Plot) => <Picture {...plot} name={problem.game} />}
        </Awaited>
      )}
      <Awaited asked={explained}>
        {({ document }) => (
          <Blocks
            blocks={document.filter((block) => block !== own && !isStage(block))}
            name={problem.game}
          />
        )}
      </Awaited>
      <details onToggle={(event) => setListed(event.currentTarget.open)}>
        <summary>{say("The best moves, and how this is known", "全部最佳走法和求解依据")}</summary>
        {listed && (
          <Awaited asked={solved}>
            {({ document }) => <Blocks blocks={document.slice(1)} />}
          </Awaited>
        )}
      </details>
      <Wording />
    </>
  );
}
