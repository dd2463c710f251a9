import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../solver/reports";
import { say } from "../state/settings";
import { highlighting } from "./highlight";

const fromOutside = Annotation.define<boolean>();

/** The library counts columns in characters, and CodeMirror in UTF-16 units. */
function diagnosticOf(text: Text, { line = 1, column = 1, message }: Fault): Diagnostic {
  const place = text.line(Math.min(line, text.lines));
  const before = Array.from(place.text)
    .slice(0, column - 1)
    .join("");
  const word = /^([\p{L}\d_]+|.?)/u.exec(place.text.slice(before.length))?.[0] ?? "";
  const from = place.from + before.length;
  return { from, to: from + word.length, severity: "error", message };
}

export function Editor(props: { text: string; fault?: Fault; onChange: (text: string) => void }) {
  const { text, fault } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const onChange = useRef(props.onChange);
  onChange.current = props.onChange;
  const label = say("Rules", "规则");

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        [lineNumbers(), history(), bracketMatching(), highlighting, EditorView.lineWrapping],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(fromOutside)))
            onChange.current(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.eq(view.state.toText(text))) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: fromOutside.of(true),
    });
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current;
    view?.dispatch(setDiagnostics(view.state, fault ? [diagnosticOf(view.state.doc, fault)] : []));
  }, [fault, label]);

  return <div class="editor" ref={parent} />;
}
