/** Where hand-ins are pasted or dropped. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_MEGABYTES_AT_ONCE, readText, send, wellFormed } from "../host";
import { FileChooser } from "../parts/FileChooser";
import { unpack, ZIP_LIMITS } from "../parts/unpack";
import { useEvents } from "../parts/useEvents";
import { input } from "../shell/appearance";
import { page, teach } from "../shell/navigation";
import { announceOnly } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { news, takeNews, tell, unopened } from "./news";
import "./Collector.css";

/** More than this is never read. */
const LIMIT = { megabytes: MAX_MEGABYTES_AT_ONCE };

/** A phone's keyboard pastes a line at a time, and the lines are one text. */
const BURST_MS = 100;

const MOST_BYTES = LIMIT.megabytes << 20;

/** Whether hand-ins have just led to another page, where more may be pasted. */
let isUnderWay = false;

function fits(bytes: number): boolean {
  if (bytes > MOST_BYTES) tell("handIns", undefined, t("fault-too-much-text", LIMIT));
  return bytes <= MOST_BYTES;
}

function collect(texts: [file: string, text: string][], faults: string[] = []): void {
  unopened.value = faults;
  send({ classes: { type: "collect", texts } });
}

function takeText(text: string): void {
  if (text && fits(new Blob([text]).size)) collect([["", wellFormed(text)]]);
}

/** One file's fault, such as a photograph's size, keeps no other file out. */
async function takeFiles(chosen: File[]): Promise<void> {
  const [files, faults, texts]: [File[], string[], [string, string][]] = [[], [], []];
  for (const file of chosen) {
    const unpacked = await unpack([file]);
    if ("fault" in unpacked) faults.push(t("class-zip", { ...ZIP_LIMITS, ...unpacked }));
    else if (unpacked.length === 0) faults.push(t("mark-barren", { file: file.name }));
    else files.push(...unpacked);
    if (files.length > ZIP_LIMITS.files)
      return tell("handIns", undefined, t("class-too-many", ZIP_LIMITS));
  }
  let room = MOST_BYTES;
  for (const file of files.sort((one, other) => one.size - other.size)) {
    const text = file.size > room ? null : await readText(file).catch(() => undefined);
    room -= Math.max(file.size, new Blob([text ?? ""]).size);
    if (room < 0) faults.push(t("mark-no-room", { file: file.name, ...LIMIT }));
    else if (typeof text === "string") texts.push([wellFormed(file.name), text]);
    else faults.push(t("mark-unopened", { file: file.name }));
  }
  collect(texts, faults);
}

export function Collector(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!isUnderWay) return;
    isUnderWay = false;
    if (input.peek() !== "touch") box.current?.focus();
    announceOnly(sentences(news.peek()?.summary, ...(news.peek()?.faults ?? [])));
  }, []);
  /** The field, while it has a text that came all at once. One that is being typed is left alone. */
  const pasted = useRef<HTMLTextAreaElement | undefined>(undefined);
  useEvents((event, { subject }) => {
    if (event.type !== "collected") return;
    takeNews(event.collection);
    const [, id] = event.collection.last ?? [];
    if (!id) return;
    if (pasted.current) pasted.current.value = "";
    isUnderWay = page.peek() !== "table" || id !== subject;
    if (isUnderWay) teach("table", id);
  });
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const take = (event: Event & { currentTarget: HTMLTextAreaElement }): void => {
    const [field, { data, inputType }] = [event.currentTarget, event as Partial<InputEvent>];
    pasted.current = data?.length === 1 || inputType === "insertLineBreak" ? undefined : field;
    clearTimeout(pause.current);
    pause.current = setTimeout(() => takeText(field.value), BURST_MS);
  };
  return (
    <div class="collector">
      <label class="field">
        {t("mark-field")}
        <textarea
          ref={box}
          rows={1}
          placeholder={t("mark-placeholder")}
          spellcheck={false}
          onInput={take}
        />
      </label>
      <FileChooser limits={t("mark-files", LIMIT)} onFiles={takeFiles} />
    </div>
  );
}
