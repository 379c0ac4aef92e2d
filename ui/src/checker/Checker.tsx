import type { JSX } from "preact";
import { FileChooser } from "../parts/FileChooser";
import { CodeField } from "../parts/TextField";
import { Unanswered } from "../parts/Unanswered";
import { speak } from "../speech/voice";
import { t } from "../text";
import {
  check,
  chooseFiles,
  editCode,
  editList,
  files,
  LIMITS,
  list,
  progress,
  reading,
} from "./checking";
import { ReadingOptions } from "./ReadingOptions";
import { Results } from "./Results";
import { pastedNote } from "./words";
import "./Checker.css";

/** A text area takes seconds to lay out more than this, so a longer list is held but not shown. */
const LONGEST_SHOWN = 100_000;

function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  editList(pasted);
  speak(pastedNote(pasted));
}

function submit(event: Event): void {
  event.preventDefault();
  check();
}

function checkLabel(): string {
  const [now, count] = [progress.value, files.value.length];
  if (now?.type === "busy")
    return count > 0
      ? t("class-progress", { number: now.number, files: count })
      : t("app-thinking");
  return count > 0 ? t("class-check", { files: count }) : t("checker-check");
}

export function Checker(): JSX.Element {
  const [now, hidden] = [progress.value, list.value.length > LONGEST_SHOWN];
  const hasResult = now?.type === "one" || now?.type === "class" || now?.type === "programs";
  return (
    <div class="page checker">
      <p class="muted">{t("checker-about")}</p>
      <div class="cards">
        <form onSubmit={submit}>
          <label class="field">
            {t("checker-list")}
            <textarea
              rows={5}
              dir={list.value && !hidden ? "auto" : undefined}
              wrap="off"
              value={hidden ? "" : list.value}
              placeholder={hidden ? pastedNote(list.value) : t("checker-example")}
              onPaste={paste}
              autocapitalize="off"
              spellcheck={false}
              onInput={({ currentTarget }) => editList(currentTarget.value)}
            />
          </label>
          <CodeField label={t("checker-code")} value={reading.value.code} onInput={editCode} />
          <ReadingOptions />
          <button
            type="submit"
            class={hasResult ? "button" : "button primary"}
            aria-disabled={now?.type === "busy"}
          >
            {checkLabel()}
          </button>
          {now?.type === "failed" && <Unanswered />}
          <FileChooser limits={t("class-limits", LIMITS)} onFiles={chooseFiles} />
          {now?.type === "refused" && <p class="refusal">{now.words()}</p>}
        </form>
        <Results />
      </div>
    </div>
  );
}
