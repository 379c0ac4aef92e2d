/** The marks of a class's programs. They outlive the page, to be there after a visit to one. */
import { signal } from "@preact/signals";
import { ask, type Judgement, MAX_PROGRAM, readText, type Setup, wellFormed } from "../host";
import { onFrame } from "../host/game";
import type { Cell, Worksheet } from "../parts/Spreadsheet";
import { speak } from "../speech/voice";
import { t } from "../text";
import { compare } from "../text/format";
import { judge } from "./judging";
import { causes, headline, unavailable } from "./words";

export type Skip = "notPython" | "tooLong" | "unopened";
/** It has neither a judgement nor a reason to skip it until its turn has come. */
export type Mark = { name: string; code?: string; judgement?: Judgement; skip?: Skip };

export const setup = signal<Setup>({ exercise: "tower", call: null });
export const marks = signal<Mark[]>([]);
export const state = signal<"busy" | "done" | "stopped" | "unavailable">();
/** The row that was last opened. */
export const opened = signal<Mark>();

let [marked, marking]: [File[], AbortController | undefined] = [[], undefined];

export function verdictOf({
  judgement,
  skip,
}: Mark): "passed" | "failed" | "unreadable" | undefined {
  if (skip || judgement?.failure?.type === "unread") return "unreadable";
  return judgement && (judgement.failure ? "failed" : "passed");
}

export function reasonFor({ judgement, skip }: Mark): string {
  if (skip) return t("marks-skip", { skip, most: MAX_PROGRAM });
  return judgement ? headline(judgement) : "";
}

export function summary(): string {
  const counts = { passed: 0, failed: 0, unreadable: 0, waiting: 0 };
  for (const mark of marks.value) counts[verdictOf(mark) ?? "waiting"]++;
  const files = marks.value.length;
  if (counts.waiting === 0) return t("marks-summary", { files, ...counts });
  return t("marks-progress", { number: files - counts.waiting, files });
}

async function markFile(file: File, signal: AbortSignal): Promise<Mark> {
  const { name } = file;
  if (!/\.py$/i.test(name)) return { name, skip: "notPython" };
  // No letter takes more than four bytes.
  if (file.size > 4 * MAX_PROGRAM) return { name, skip: "tooLong" };
  const code = await readText(file).then(
    (text) => text.replace(/\r\n?/g, "\n"),
    () => undefined,
  );
  if (code === undefined) return { name, skip: "unopened" };
  if (code.length > MAX_PROGRAM) return { name, skip: "tooLong" };
  return { name, code, judgement: await judge(setup.peek(), code, signal) };
}

export function stop(): void {
  marking?.abort();
  if (state.peek() === "busy") state.value = "stopped";
}

export async function markAll(files: File[]): Promise<void> {
  marking?.abort();
  [marked, marking] = [files, new AbortController()];
  const { signal } = marking;
  const sorted = [...files].sort((a, b) => compare(a.name, b.name));
  [marks.value, state.value, opened.value] = [
    sorted.map(({ name }) => ({ name })),
    "busy",
    undefined,
  ];
  try {
    for (const [at, file] of sorted.entries()) {
      const mark = await markFile(file, signal);
      if (signal.aborted) return;
      marks.value = marks.peek().map((each, index) => (index === at ? mark : each));
    }
    state.value = "done";
    speak(summary());
  } catch {
    if (signal.aborted) return;
    state.value = "unavailable";
    speak(unavailable());
  }
}

export function markIfNew(files: File[]): void {
  if (files !== marked) markAll(files);
}

/** The headings, and a row for each file. */
function rows(): Cell[][] {
  const cells = (mark: Mark): Cell[] => {
    const failed = mark.judgement?.failure ? mark.judgement : undefined;
    const why = failed && causes(failed).join(" ");
    return [
      mark.name,
      verdictOf(mark),
      failed?.discs,
      failed?.line,
      failed?.call,
      reasonFor(mark),
      why,
    ];
  };
  return ["file verdict discs line call reason diagnosis".split(" "), ...marks.peek().map(cells)];
}

export const worksheet = (): Worksheet => ({
  name: t("sheet-name", { sheet: "class" }),
  rows: rows(),
});

export async function sheet(): Promise<string> {
  const texts = rows().map((row) => row.map((cell) => wellFormed(String(cell ?? ""))));
  const answer = await ask({ workshop: { type: "sheet", rows: texts } });
  if (!answer) throw new Error(t("workshop-unavailable"));
  return answer.csv;
}

// Files are named for pupils.
onFrame(({ events }) => {
  if (!events.some(({ type }) => type === "erased")) return;
  stop();
  [marked, marks.value, opened.value] = [[], [], undefined];
});
