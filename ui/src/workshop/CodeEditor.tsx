/** CodeMirror, which is fetched only for the exercises that are typed. */
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { IndentDecrease, IndentIncrease } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_PROGRAM } from "../host";
import { Button } from "../parts/Button";
import { input } from "../shell/appearance";
import { NONCE } from "../shell/styles";
import { speak } from "../speech/voice";
import { t } from "../text";
import type { ProgramProps } from "./program";
import "./CodeEditor.css";

/** With the two for indents, as many as fit the narrowest phone. */
const SIGNS = [..."()[]:"];

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** Tab is left to move the focus. Enter indents by itself, and Ctrl+] and Ctrl+[ do the rest. */
const BASICS: Extension = [
  EditorView.cspNonce.of(NONCE),
  lineNumbers(),
  EditorView.lineWrapping,
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  pythonLanguage,
  indentUnit.of("    "),
  indentOnInput(),
  syntaxHighlighting(COLOURS),
];

function lighting({ line, isFault }: ProgramProps): Extension {
  const lit = Decoration.line({ attributes: { "data-lit": isFault ? "fault" : "now" } });
  return EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(line && line <= doc.lines ? lit.range(doc.line(line).from) : []),
  );
}

export default function CodeEditor(props: ProgramProps): JSX.Element {
  const [box, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined)];
  const [[changing], how] = [useState(() => new Compartment()), useId()];
  const [isTooLong, setTooLong] = useState(false);
  const { code, onChange, line } = props;
  const label = t("workshop-program");

  useLayoutEffect(() => {
    const fits = EditorState.changeFilter.of(({ newDoc, startState, docChanged }) => {
      const tooLong = newDoc.length > Math.max(MAX_PROGRAM, startState.doc.length);
      if (docChanged) setTooLong(tooLong);
      if (tooLong) speak(t("workshop-too-long", { most: MAX_PROGRAM }));
      return !tooLong;
    });
    const extensions = [BASICS, fits, changing.of([])];
    editor.current = new EditorView({ doc: code, extensions, parent: box.current ?? undefined });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === code) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: code },
      filter: false,
      userEvent: "program",
    });
  }, [code]);

  const latest = useRef(onChange);
  latest.current = onChange;
  useLayoutEffect(() => {
    const view = editor.current;
    const extensions = [
      lighting(props),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": how,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.isUserEvent("program")))
          latest.current(state.doc.toString());
      }),
    ];
    view?.dispatch({ effects: changing.reconfigure(extensions) });
    const scroller = view?.scrollDOM;
    if (!view || !scroller || !line || line > view.state.doc.lines) return;
    // Unlike `scrollIntoView`, this leaves the page where it is.
    const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
    scroller.scrollTop = Math.max(
      Math.min(scroller.scrollTop, top),
      bottom - scroller.clientHeight + 8,
    );
  }, [line, props.isFault, label]);

  const press = (command: (view: EditorView) => unknown) => (): void => {
    if (editor.current) command(editor.current);
    editor.current?.focus();
  };
  const type = (sign: string) => press((view) => view.dispatch(view.state.replaceSelection(sign)));
  return (
    <>
      <div ref={box} class="code-editor" dir="ltr" translate={false} />
      <p id={how} hidden>
        {t("workshop-editor-how")}
      </p>
      {isTooLong && <p class="refusal">{t("workshop-too-long", { most: MAX_PROGRAM })}</p>}
      {input.value === "touch" && (
        // A key that took the focus would put the phone's keyboard away.
        <div class="code-keys toolbar" dir="ltr" onPointerDown={(event) => event.preventDefault()}>
          <Button
            look="icon"
            icon={IndentIncrease}
            label={t("workshop-indent")}
            onPress={press(indentMore)}
          />
          <Button
            look="icon"
            icon={IndentDecrease}
            label={t("workshop-outdent")}
            onPress={press(indentLess)}
          />
          {SIGNS.map((sign) => (
            <Button key={sign} label={sign} onPress={type(sign)} />
          ))}
        </div>
      )}
    </>
  );
}
