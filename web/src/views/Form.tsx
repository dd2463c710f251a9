/** A game's form, built from its declarations alone. */
import type { Fault, Game, Option } from "../solver/reports";
import { edit } from "../state/address";
import {
  exampleOf,
  FLAG_SET,
  optionText,
  withOption,
  type Posed,
  type Problem,
} from "../state/problem";
import { say } from "../state/settings";
import { Field, Switch } from "./controls";
import { besideField, capitalized } from "./messages";

const hasPosition = (game: Game) => game.position.most !== 0;

/** Whether the form has a field to show this fault beside. */
export const formShows = (game: Game, { kind, field }: Fault) =>
  kind === "input" &&
  (field === "position" ? hasPosition(game) : game.options.some(({ name }) => name === field));

function choiceLabel(choice: string) {
  const chinese: Record<string, string> = {
    king: "王（一格）",
    queen: "后（直、斜）",
    rook: "车（直走）",
  };
  return say(capitalized(choice), chinese[choice] ?? choice);
}

interface OptionProps {
  option: Option;
  text: string;
  error?: string;
  onChange: (text: string) => void;
}

function OptionField({ option, text, error, onChange }: OptionProps) {
  const label = option.label ?? option.name;
  if (option.kind === "flag")
    return (
      <div class="field whole-row">
        <Switch label={label} on={Boolean(text)} onChange={(on) => onChange(on ? FLAG_SET : "")} />
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </div>
    );
  const choices = option.kind === "choice" ? option.shape?.split("|") : undefined;
  return (
    <Field
      label={label}
      value={text}
      onChange={onChange}
      help={choices ? undefined : option.help}
      error={error}
      placeholder={option.example && say(`e.g. ${option.example}`, `如 ${option.example}`)}
      choices={
        choices && [
          ["", "—"],
          ...choices.map((choice): [string, string] => [choice, choiceLabel(choice)]),
        ]
      }
    />
  );
}

/** The library would answer an empty field with the command's usage. */
function askForNumbers(game: Game) {
  const example = exampleOf(game).position.join(" ");
  return say(`Fill this in, as in ${example}`, `请把数填上，例如 ${example}`);
}

function PositionFields({ problem, game, fault }: Posed & { fault?: string }) {
  const { names, label, shape, fewest, most } = game.position;
  const blank = !problem.position.length || problem.position.some((text) => !text.trim());
  const error = fault && blank && problem.rules === undefined ? askForNumbers(game) : fault;
  const change = (position: string[]) => edit({ ...problem, position });
  if (!names || fewest !== most || fewest < 2 || problem.position.length > fewest)
    return (
      <Field
        label={capitalized(label ?? shape)}
        value={problem.position.join(" ")}
        onChange={(text) => change([text])}
        placeholder={problem.rules === undefined ? undefined : shape}
        help={
          most === 1 ? undefined : say("Put a space between the numbers", "几个数之间用空格隔开")
        }
        error={error}
      />
    );
  const texts = names.map((_, i) => problem.position[i] ?? "");
  return (
    <div class="field whole-row">
      <div class="side-by-side">
        {names.map((name, i) => (
          <Field
            label={name}
            value={texts[i] ?? ""}
            onChange={(typed) => change(texts.map((text, j) => (j === i ? typed : text)))}
          />
        ))}
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function CodeField({ problem, error }: { problem: Problem; error?: string }) {
  const change = (typed: string) =>
    edit({
      ...problem,
      game: typed
        .normalize("NFKC")
        .replace("。", ".")
        .replace(/[^\d.]/g, ""),
    });
  return (
    <Field
      label={say("Octal code", "八进制编码")}
      value={problem.game}
      onChange={change}
      error={error}
      help={say("Such as 0.77 or 4.07", "如 0.77 或 4.07")}
    />
  );
}

export function Form({ problem, game, fault }: Posed & { fault?: Fault }) {
  const errorAt = (field: string) =>
    fault?.kind === "input" && fault.field === field
      ? besideField(fault.message, game.options)
      : undefined;
  return (
    <form class="form" onSubmit={(event) => event.preventDefault()}>
      {hasPosition(game) && (
        <PositionFields problem={problem} game={game} fault={errorAt("position")} />
      )}
      {game.options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          text={optionText(problem, option.name)}
          error={errorAt(option.name)}
          onChange={(text) => edit(withOption(problem, option.name, text))}
        />
      ))}
    </form>
  );
}
