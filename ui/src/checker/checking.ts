/** What is being checked, and what came of it. It outlives the page, to be there after a replay. */
import { signal } from "@preact/signals";
import {
  type AnswerOf,
  ask,
  type Marking,
  type Reading,
  readText,
  type Submission,
  wellFormed,
} from "../host";
import { onFrame } from "../host/game";
import { speak } from "../speech/voice";
import { t } from "../text";
import { compare } from "../text/format";
import { classSummary, markingAloud } from "./words";

/** A file past these is never read. */
export const LIMITS = { files: 1000, megabytes: 5 };

export type Row = AnswerOf<"mark"> & { name: string };

type Progress =
  | { type: "busy"; number: number }
  | { type: "one"; marking: Marking }
  | { type: "class"; rows: Row[] }
  | { type: "tooMany" | "failed" };

export const list = signal("");
/** While there are any, they are checked in place of the list. */
export const files = signal<File[]>([]);
export const reading = signal<Reading>({
  code: "",
  pegNames: "",
  destinationFirst: false,
  last: false,
});
export const progress = signal<Progress>();
export const openRow = signal<Row>();

let edits = 0;

/** A result, or a check that is under way, is void once what it was of has changed. */
function forget(): void {
  edits++;
  progress.value = undefined;
}

export function editList(text: string): void {
  [list.value, files.value] = [text, []];
  forget();
}

// Files are named for pupils, and a list is someone's game.
onFrame(({ events }) => {
  if (!events.some(({ type }) => type === "erased")) return;
  editList("");
  openRow.value = undefined;
});

export function editReading(change: Partial<Reading>): void {
  reading.value = { ...reading.value, ...change };
  forget();
}

export function chooseFiles(chosen: File[]): void {
  forget();
  files.value = chosen.length > LIMITS.files ? [] : chosen;
  if (chosen.length > LIMITS.files) {
    progress.value = { type: "tooMany" };
    speak(t("class-too-many", LIMITS));
  } else if (chosen.length > 0) check();
}

const mark = (name: string, list: Submission): Promise<AnswerOf<"mark"> | undefined> =>
  ask({ checker: { type: "mark", name, list, reading: reading.value } });

async function read(file: File): Promise<Submission> {
  const { megabytes } = LIMITS;
  if (file.size > megabytes << 20) return { type: "tooLarge", megabytes };
  const text = await readText(file).catch(() => undefined);
  return text === undefined ? { type: "unopened" } : { type: "text", text };
}

async function markClass(isWanted: () => boolean): Promise<Progress> {
  const rows: Row[] = [];
  for (const file of [...files.value].sort((a, b) => compare(a.name, b.name))) {
    progress.value = { type: "busy", number: rows.length + 1 };
    const answer = await mark(file.name, await read(file));
    if (!answer || !isWanted()) return { type: "failed" };
    // There is no row when the options are at fault, and they would be for every file.
    if (!answer.sheet.row) return { type: "one", marking: answer.marking };
    rows.push({ ...answer, name: file.name });
  }
  return { type: "class", rows };
}

async function markList(): Promise<Progress> {
  progress.value = { type: "busy", number: 1 };
  const answer = await mark("", { type: "text", text: wellFormed(list.value) });
  return answer ? { type: "one", marking: answer.marking } : { type: "failed" };
}

export async function check(): Promise<void> {
  if (progress.value?.type === "busy") return;
  const begun = edits;
  const isWanted = (): boolean => edits === begun;
  const marking = files.value.length > 0 ? markClass(isWanted) : markList();
  const result = await marking.catch((): Progress => ({ type: "failed" }));
  if (!isWanted()) return;
  progress.value = result;
  if (result.type === "one") speak(markingAloud(result.marking));
  if (result.type === "class") speak(classSummary(result.rows));
}
