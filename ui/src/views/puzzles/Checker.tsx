import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Marked, type Marking } from "../../host";
import { speak } from "../../speech/voice";
import {
  assumed,
  faultFound,
  headline,
  markingAloud,
  pastedNote,
  replayNote,
} from "../../text/checker";
import { t } from "../../text/puzzles";
import { play } from "../navigation";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { Unanswered } from "../parts/Unanswered";
import { CodeField } from "./Codes";

/** These outlive the page, so that the list and its verdict are still there after a replay. */
const list = signal("");
const code = signal("");
const marking = signal<Marking>();

function edit(field: typeof list, value: string): void {
  field.value = value;
  marking.value = undefined;
}

/** A text area takes seconds to lay out more than this, so a longer list is held but not shown. */
const LONGEST_SHOWN = 100_000;

function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  edit(list, pasted);
  speak(pastedNote(pasted));
}

function Details({ marked }: { marked: Marked }): JSX.Element {
  const { grade, fault, position, assumptions, replay } = marked;
  const note = replayNote(marked);
  return (
    <>
      {fault && <p>{faultFound(fault)}</p>}
      {(grade === "illegal" || grade === "unfinished") && (
        <figure>
          <Diagram pegs={position} />
          <figcaption class="muted">{t("checker-position", { grade })}</figcaption>
        </figure>
      )}
      {assumptions.length > 0 && (
        <div class="muted">
          <h4>{t("assumed-title")}</h4>
          <ul>
            {assumptions.map(assumed).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
      {note && <p class="muted">{note}</p>}
      {replay.type === "ready" && replay.count > 0 && (
        <Button
          look="primary"
          label={t("checker-replay")}
          onPress={() => play({ type: "chooseList", code: marked.code, moves: replay.moves })}
        />
      )}
    </>
  );
}

function Result({ marking }: { marking: Marking }): JSX.Element {
  const marked = marking.type === "marked" ? marking.marked : undefined;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [marking]);
  return (
    <section ref={card} class="card marking" data-grade={marked?.grade}>
      <h3>{headline(marking)}</h3>
      {marked && <Details marked={marked} />}
    </section>
  );
}

export function Checker(): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState(false);
  const hidden = list.value.length > LONGEST_SHOWN;
  const check = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const query = { type: "check", text: list.value, code: code.value } as const;
    const answer = await ask(query).finally(() => setBusy(false));
    setFailed(!answer);
    if (!answer || query.text !== list.value || query.code !== code.value) return;
    marking.value = answer.marking;
    speak(markingAloud(answer.marking));
  };
  return (
    <div class="page checker">
      <p class="muted">{t("checker-about")}</p>
      <div class="cards">
        <form onSubmit={check}>
          <label class="field">
            {t("checker-list")}
            <textarea
              rows={10}
              wrap="off"
              value={hidden ? "" : list.value}
              placeholder={hidden ? pastedNote(list.value) : t("checker-example")}
              onPaste={paste}
              autocapitalize="off"
              spellcheck={false}
              onInput={({ currentTarget }) => edit(list, currentTarget.value)}
            />
          </label>
          <CodeField
            label={t("checker-code")}
            value={code.value}
            onInput={(value) => edit(code, value)}
          />
          <button
            type="submit"
            class={marking.value ? "button" : "button primary"}
            aria-disabled={busy}
          >
            {busy ? t("app-thinking") : t("checker-check")}
          </button>
          {failed && !busy && <Unanswered />}
        </form>
        {marking.value && <Result marking={marking.value} />}
      </div>
    </div>
  );
}
