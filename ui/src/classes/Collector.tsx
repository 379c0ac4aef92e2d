/** Where hand-ins are pasted or dropped, and where the news of them is told. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_MEGABYTES_AT_ONCE, readText, send, wellFormed } from "../host";
import { FileChooser } from "../parts/FileChooser";
import { useEvents } from "../parts/useEvents";
import { t } from "../text";
import { faultsOf, news, tell, unopened } from "./news";
import { Outcome } from "./Outcome";
import { collected } from "./words";
import "./Collector.css";

/** More than this is never read. */
const LIMIT = { megabytes: MAX_MEGABYTES_AT_ONCE };

/** A phone's keyboard pastes a line at a time, and the lines are one text. */
const BURST_MS = 100;

function fits(bytes: number): boolean {
  const isOver = bytes > LIMIT.megabytes << 20;
  if (isOver) tell("handIns", undefined, t("fault-too-much-text", LIMIT));
  return !isOver;
}

function collect(texts: [file: string, text: string | undefined][]): void {
  unopened.value = texts.filter(([, text]) => text === undefined).map(([file]) => file);
  send({ classes: { type: "collect", texts: texts.map(([file, text]) => [file, text ?? ""]) } });
}

function takeText(text: string): void {
  if (text && fits(new Blob([text]).size)) collect([["", wellFormed(text)]]);
}

function forgetNews(): void {
  [news.value, unopened.value] = [undefined, []];
}

async function takeFiles(files: File[]): Promise<void> {
  if (!fits(files.reduce((sum, { size }) => sum + size, 0))) return;
  const read = await Promise.all(files.map((file) => readText(file).catch(() => undefined)));
  collect(files.map(({ name }, at) => [name, read[at]]));
}

export function Collector({ canUndoDelete }: { canUndoDelete: boolean }): JSX.Element {
  /** The field, while it has a text that came all at once. One that is being typed is left alone. */
  const pasted = useRef<HTMLTextAreaElement | undefined>(undefined);
  useLayoutEffect(() => forgetNews, []);
  useEvents((event) => {
    if (event.type !== "collected") return;
    const { collection } = event;
    news.value = { list: "handIns", summary: collected(collection), faults: faultsOf(collection) };
    if (pasted.current && collection.added + collection.repeats > 0) pasted.current.value = "";
  });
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
      <Outcome list="handIns" canUndo={canUndoDelete} />
    </section>
  );
}
