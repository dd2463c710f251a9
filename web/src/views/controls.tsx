/** The small parts that every view is made of. */
import type { ComponentChildren, JSX } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { askText, faultOf, type Asked } from "../solver/ask";
import type { Request } from "../solver/messages";
import type { Fault } from "../solver/reports";
import { go } from "../state/address";
import { download } from "../state/download";
import { writeLink, type Place } from "../state/link";
import { say } from "../state/settings";
import { capitalized, GameOptions, inPageWords } from "./messages";

export const range = (count: number, from = 0) => Array.from({ length: count }, (_, i) => from + i);

export const classes = (names: Record<string, unknown>) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

export function Link({ to, ...rest }: { to?: Place } & JSX.IntrinsicElements["a"]) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={to ? writeLink(to) : "#"} onClick={follow} {...rest} />;
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  help?: string;
  error?: string;
  placeholder?: string;
  maxLength?: number;
  /** Each is a value and its label. With them, the field is a menu. */
  choices?: [string, string][];
}

export function Field({ label, value, onChange, help, error, choices, ...rest }: FieldProps) {
  const id = useId();
  const note = error ?? help;
  const shared = {
    id,
    value,
    "aria-invalid": Boolean(error),
    "aria-describedby": note ? `${id}-note` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {choices ? (
        <select {...shared}>
          {choices.map(([choice, text]) => (
            <option value={choice}>{text}</option>
          ))}
        </select>
      ) : (
        <input {...shared} {...rest} autocomplete="off" autocapitalize="off" spellcheck={false} />
      )}
      {note && (
        <p id={`${id}-note`} class={error ? "error" : "help"} role={error ? "alert" : undefined}>
          {error ?? capitalized(note)}
        </p>
      )}
    </div>
  );
}

export function Switch(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.label}</span>
    </label>
  );
}

export function Notice({ fault, retry }: { fault: Fault; retry?: () => void }) {
  const options = useContext(GameOptions);
  return (
    <div class="notice" role="alert">
      {fault.message.includes("\n") ? (
        <pre>{fault.message}</pre>
      ) : (
        <p>{inPageWords(fault.message, options)}</p>
      )}
      {retry && fault.kind === "cancelled" && (
        <button onClick={retry}>{say("Start again", "重新计算")}</button>
      )}
    </div>
  );
}

/** Shows an answer or its fault. One that stays out of date is hidden. */
export function Awaited<T>(props: { asked: Asked<T>; children: (value: T) => ComponentChildren }) {
  const { value, fault, pending, retry } = props.asked;
  return (
    <div class="awaited" aria-busy={pending}>
      {fault && <Notice fault={fault} retry={retry} />}
      {value !== undefined && props.children(value)}
    </div>
  );
}

/** Saves what a command prints. */
export function SaveButton(props: {
  label: string;
  name: string;
  request: Request;
  lead?: string;
}) {
  const [failed, setFailed] = useState<{ key: string; fault: Fault }>();
  const key = JSON.stringify(props.request);
  const save = () => {
    setFailed(undefined);
    askText(props.request).then(
      ({ text }) => download(props.name, (props.lead ?? "") + text),
      (error: unknown) => setFailed({ key, fault: faultOf(error) }),
    );
  };
  return (
    <>
      <button onClick={save}>{props.label}</button>
      {failed?.key === key && <Notice fault={failed.fault} />}
    </>
  );
}

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      prompt(label, text);
    }
  };
  return (
    <button aria-live="polite" onClick={() => void copy()}>
      {copied === text ? say("Copied", "已复制") : label}
    </button>
  );
}
