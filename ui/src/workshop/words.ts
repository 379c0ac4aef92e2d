/** The words for the exercises, and for what came of a run. */
import type { Exercise, Judgement, TracedCall } from "../host";
import { t } from "../text";
import { sentences } from "../text/format";
import { lacksPython } from "./python/files";
import { MAX_SECONDS } from "./python/sandbox";

export const unavailable = (): string =>
  lacksPython() ? t("workshop-no-python") : t("workshop-unavailable");

export const task = (exercise: Exercise): string => t("workshop-task", { exercise });

export function hints(exercise: Exercise): string[] {
  return [
    t("workshop-hint-1", { exercise }),
    t("workshop-hint-2", { exercise }),
    t("workshop-hint-3", { exercise }),
  ];
}

function whatWentWrong({ failure, line, call }: Judgement): string {
  const at = { line: line ?? 0 };
  switch (failure?.type) {
    case undefined:
      return "";
    case "ontoSmaller":
      return t("failure-onto-smaller", { ...at, ...failure });
    case "buried":
      return t("failure-buried", { ...at, ...failure });
    case "elsewhere":
      return t("failure-elsewhere", { ...at, ...failure });
    case "emptyPeg":
      return t("failure-empty-peg", { ...at, ...failure });
    case "forbidden":
      return t("failure-forbidden", { ...at, ...failure });
    case "notAMove":
      return t("failure-not-a-move", { ...at, ...failure });
    case "noMoves":
      return t("failure-no-moves");
    case "unfinished":
      return t("failure-unfinished", failure);
    case "longer":
      return t("failure-longer", failure);
    case "recursive":
      return t("failure-recursive", at);
    case "blank":
      return t("failure-blank", at);
    case "error":
      return line
        ? t("failure-error", { line, ...failure })
        : t("failure-call", { call, ...failure });
    case "unread":
      return t("failure-unread", failure);
    case "tooManyLines":
      return t("failure-too-many-lines", at);
    case "tooDeep":
      return t("failure-too-deep", at);
    case "tooMuchOutput":
      return t("failure-too-much-output");
    case "tooMuchMemory":
      return t("failure-too-much-memory");
    case "tooSlow":
      return t("failure-too-slow", { seconds: MAX_SECONDS });
    case "crashed":
      return t("failure-crashed");
  }
}

export function headline(judgement: Judgement): string {
  const { failure, discs, mostDiscs, trace } = judgement;
  if (!failure) return t("workshop-passed", { most: mostDiscs });
  // A program that has not begun fails alike with any discs.
  const hasBegun =
    trace.calls.length + trace.moves.length > 0 || !["error", "blank"].includes(failure.type);
  return sentences(hasBegun && t("workshop-fails-with", { discs }), whatWentWrong(judgement));
}

export function causes({ mistakes, habit }: Judgement): string[] {
  const known = mistakes.map((mistake) => t("workshop-mistake", { mistake }));
  return habit ? [t("workshop-habit", { habit })] : known;
}

export const judgementAloud = (judgement: Judgement): string =>
  sentences(headline(judgement), ...causes(judgement));

export function callAsCode({ name, arguments: given }: TracedCall): string {
  return `${name}(${given.map(([name, value]) => `${name}=${value}`).join(", ")})`;
}

export function momentAloud(judgement: Judgement, at: number, code: string): string {
  const { moments, moves, calls } = judgement.trace;
  const [now, before] = [moments[at], moments[at - 1]];
  if (at === moments.length - 1 && judgement.failure) return headline(judgement);
  const move = now && now.made !== before?.made && moves[now.made - 1];
  if (move) return t("workshop-move-aloud", { number: now.made, ...move });
  if (!now?.line) return t("lesson-place", { made: now?.made ?? 0, total: moves.length });
  const entered = now.call !== before?.call && calls[now.call ?? -1];
  const isNew = entered && entered.caller.call === before?.call;
  const text = isNew ? callAsCode(entered) : (code.split("\n")[now.line - 1]?.trim() ?? "");
  return t("workshop-line-aloud", { line: now.line, code: text });
}
