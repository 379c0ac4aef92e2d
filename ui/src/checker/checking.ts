/** What is being checked, and what came of it. It outlives the page, to be there after a replay. */
import { signal } from "@preact/signals";
import {
  type AnswerOf,
  ask,
  type Marking,
  type Reading,
  readBase64,
  type Submission,
  type TowerTask,
  wellFormed,
} from "../host";
import { onFrame } from "../host/game";
import { unpack, ZIP_LIMITS } from "../parts/unpack";
import { speak } from "../speech/voice";
import { t } from "../text";
import { compare } from "../text/format";
import { classAloud, markingAloud } from "./words";

/** A file past these is never read. */
export const LIMITS = { files: ZIP_LIMITS.files, megabytes: 5 };

export type Row = AnswerOf<"mark"> & { file: File };

type Progress =
  | { type: "busy"; number: number }
  | { type: "one"; marking: Marking }
  | { type: "class"; rows: Row[] }
  | { type: "programs"; files: File[] }
  | { type: "refused"; words: () => string }
  | { type: "noCommonSize" | "failed" };

export const list = signal("");
/** While there are any, they are checked in place of the list. */
export const files = signal<File[]>([]);
export const reading = signal<Reading>({
  code: "",
  discs: null,
  ends: null,
  pegNames: "",
  destinationFirst: false,
  last: false,
});
export const progress = signal<Progress>();
/** The discs and pegs that were judged against, unless a code gave them. It stays during a check. */
export const task = signal<TowerTask>();
export const openRow = signal<Row>();

let edits = 0;

/** A result, or a check that is under way, is void once what it was of has changed. */
function forget(): void {
  edits++;
  progress.value = undefined;
}

/** Discs and pegs are chosen for one list or class, and must not be in force unseen for the next. */
function begin(): void {
  editReading({ discs: null, ends: null });
  task.value = undefined;
}

export function editList(text: string): void {
  [list.value, files.value] = [text, []];
  begin();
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

export function editCode(code: string): void {
  editReading({ code });
  begin();
}

export function editTask(changed: TowerTask): void {
  task.value = changed;
  editReading({ discs: changed.discs, ends: changed.ends });
  check();
}

function refuse(words: () => string): void {
  progress.value = { type: "refused", words };
  speak(words());
}

export async function chooseFiles(chosen: File[]): Promise<void> {
  files.value = [];
  begin();
  if (chosen.length > LIMITS.files) return refuse(() => t("class-too-many", LIMITS));
  const [begun, unpacked] = [edits, await unpack(chosen)];
  if (edits !== begun || chosen.length === 0) return;
  if ("fault" in unpacked) return refuse(() => t("class-zip", { ...ZIP_LIMITS, ...unpacked }));
  if (unpacked.length === 0) return refuse(() => t("class-no-files"));
  files.value = unpacked;
  check();
}

type Result = Progress & { task?: TowerTask | null };

const mark = (name: string, list: Submission, reading: Reading) =>
  ask({ checker: { type: "mark", name, list, reading } });

async function read(file: File): Promise<Submission> {
  const { megabytes } = LIMITS;
  if (file.size > megabytes << 20) return { type: "tooLarge", megabytes };
  const base64 = await readBase64(file).catch(() => undefined);
  return base64 === undefined ? { type: "unopened" } : { type: "file", base64 };
}

/** `begins` is told of each file, and says whether to go on. */
async function markFiles(reading: Reading, begins: () => boolean): Promise<Progress> {
  const rows: Row[] = [];
  for (const file of [...files.value].sort((a, b) => compare(a.name, b.name))) {
    const answer = begins() && (await mark(file.name, await read(file), reading));
    if (!answer) return { type: "failed" };
    // There is no row when the options are at fault, and they would be for every file.
    if (!answer.sheet.row) return { type: "one", marking: answer.marking };
    rows.push({ ...answer, file });
  }
  return { type: "class", rows };
}

/** With no code, the files are read once to find their puzzle, and again to be judged against it. */
async function markClass(reading: Reading, isWanted: () => boolean): Promise<Result> {
  const passes = reading.code.trim() ? 1 : 2;
  let begun = 0;
  const begins = (): boolean => {
    if (isWanted()) progress.value = { type: "busy", number: Math.ceil(++begun / passes) };
    return isWanted();
  };
  const alone = await markFiles(reading, begins);
  const sizes = alone.type === "class" ? alone.rows.map((row) => row.size) : [];
  if (passes === 1 || !(reading.discs || sizes.some(Boolean))) return alone;
  const { task, code } = (await ask({ checker: { type: "class", sizes, reading } })) ?? {};
  if (!code) return { type: task ? "noCommonSize" : "failed", task };
  return { ...(await markFiles({ ...reading, code }, begins)), task };
}

async function markList(reading: Reading): Promise<Result> {
  progress.value = { type: "busy", number: 1 };
  const answer = await mark("", { type: "text", text: wellFormed(list.value) }, reading);
  if (!answer) return { type: "failed" };
  return { type: "one", marking: answer.marking, task: reading.code.trim() ? null : answer.task };
}

export async function check(): Promise<void> {
  if (progress.value?.type === "busy") return;
  openRow.value = undefined;
  if (files.value.some(({ name }) => /\.py$/i.test(name))) {
    progress.value = { type: "programs", files: [...files.value] };
    return;
  }
  const begun = edits;
  const isWanted = (): boolean => edits === begun;
  const marking =
    files.value.length > 0 ? markClass(reading.value, isWanted) : markList(reading.value);
  const result = await marking.catch((): Result => ({ type: "failed" }));
  if (!isWanted()) return;
  [progress.value, task.value] = [result, result.task ?? task.value];
  if (result.type === "one") speak(markingAloud(result.marking));
  if (result.type === "class") speak(classAloud(result.rows, result.task));
  if (result.type === "noCommonSize") speak(t("unreadable-no-common-size"));
}
