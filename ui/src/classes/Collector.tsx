/** Where hand-ins are pasted or dropped, and where the news of them is told. */
import { signal } from "@preact/signals";
import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asTeacher, readText, wellFormed } from "../host";
import { onFrame, view } from "../host/game";
import { afterPaint } from "../host/pace";
import { Button } from "../parts/Button";
import { FileChooser } from "../parts/FileChooser";
import { speak } from "../speech/voice";
import { t } from "../text";
import { sentences } from "../text/format";
import { collected, rejection } from "./words";
import "./Collector.css";

/** More than this is never read. */
const LIMIT = { megabytes: 5 };

/** A phone's keyboard pastes a line at a time, and the lines are one text. */
const BURST_MS = 100;

const news = signal<{ summary: string; faults: string[] }>();
/** Once Undo is there it stays, so that pressing it does not drop the focus. */
const hasDeleted = signal(false);
let unopened: string[] = [];

function tell(summary: string, faults: string[] = []): void {
  news.value = { summary, faults };
  speak(sentences(summary, ...faults));
}

/** Its button goes with what it deletes, so the focus moves to the way back. */
export function remove(ids: string[]): void {
  asTeacher({ type: "delete", ids });
  hasDeleted.value = true;
  tell(t("mark-deleted"));
  afterPaint(() => document.querySelector<HTMLElement>(".collector .actions button")?.focus());
}

function undoDelete(): void {
  asTeacher({ type: "undoDelete" });
  tell(t("mark-restored"));
}

function fits(bytes: number): boolean {
  const isOver = bytes > LIMIT.megabytes << 20;
  if (isOver) tell("", [t("fault-too-much-text", LIMIT)]);
  return !isOver;
}

function takeText(text: string): void {
  if (text && fits(new Blob([text]).size))
    asTeacher({ type: "collect", texts: [["", wellFormed(text)]] });
}

async function takeFiles(files: File[]): Promise<void> {
  if (!fits(files.reduce((sum, { size }) => sum + size, 0))) return;
  const read = await Promise.all(files.map((file) => readText(file).catch(() => undefined)));
  unopened = files.filter((_, at) => read[at] === undefined).map(({ name }) => name);
  asTeacher({ type: "collect", texts: files.map(({ name }, at) => [name, read[at] ?? ""]) });
}

export function Collector(): JSX.Element {
  /** The field, while it has a text that came all at once. One that is being typed is left alone. */
  const pasted = useRef<HTMLTextAreaElement | undefined>(undefined);
  useLayoutEffect(() => {
    const stop = onFrame(({ events }) => {
      for (const event of events) {
        if (event.type !== "collected") continue;
        const { added, repeats, rejects } = event.collection;
        const files = unopened.splice(0).map((file) => t("mark-unopened", { file }));
        tell(collected(event.collection), [...files, ...rejects.map(rejection)]);
        if (pasted.current && added + repeats > 0) pasted.current.value = "";
      }
    });
    return () => {
      stop();
      news.value = undefined;
    };
  }, []);
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const take = (event: Event & { currentTarget: HTMLTextAreaElement }): void => {
    const [field, { data, inputType }] = [event.currentTarget, event as Partial<InputEvent>];
    pasted.current = data?.length === 1 || inputType === "insertLineBreak" ? undefined : field;
    clearTimeout(pause.current);
    pause.current = setTimeout(() => takeText(field.value), BURST_MS);
  };
  return (
    <section class="collector">
      <h3 class="unseen">{t("mark-heading")}</h3>
      <label class="field">
        {t("mark-field")}
        <textarea rows={2} placeholder={t("mark-placeholder")} spellcheck={false} onInput={take} />
      </label>
      <FileChooser limits={t("mark-files", LIMIT)} onFiles={takeFiles} />
      {news.value?.summary && <p class="outcome">{news.value.summary}</p>}
      {news.value?.faults.map((fault) => (
        <p key={fault} class="refusal">
          {fault}
        </p>
      ))}
      {hasDeleted.value && (
        <div class="actions">
          <Button
            icon={Undo2}
            label={t("mark-undo-delete")}
            disabled={!view.value.canUndoDelete}
            onPress={undoDelete}
          />
        </div>
      )}
    </section>
  );
}
