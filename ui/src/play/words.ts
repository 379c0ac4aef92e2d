/** The words for a win. */
import type { Outcome, PuzzleName } from "../host";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { duration, stopwatch } from "../text/time";

type Kind = "perfect" | "solved" | "helped" | "auto" | "practice";

export function kindOf({ assist, bySolver, moves, par }: Outcome): Kind {
  if (assist === "none") return moves === par ? "perfect" : "solved";
  if (assist === "practice") return "practice";
  return bySolver ? "auto" : "helped";
}

export function summary(outcome: Outcome, time = stopwatch(outcome.timeMs)): string {
  const kind = kindOf(outcome);
  if (kind === "auto") return t("result-by-solver", outcome);
  if (kind === "perfect") return t("result-perfect", { ...outcome, time });
  const challenge =
    kind === "solved"
      ? t("result-try-fewer", { par: outcome.par ?? 0 })
      : t("result-no-record", { kind });
  return sentences(t("result-solved", { ...outcome, time }), challenge);
}

export function bettered({
  bestMoves,
  bestTime,
  movesSaved,
  msSaved,
}: Outcome): string | undefined {
  if (bestMoves && movesSaved === 0) return t("result-first-record");
  // A thousandth of a second is still a record.
  const saved = { moves: movesSaved, time: stopwatch(Math.max(msSaved, 10)) };
  if (bestMoves) return bestTime ? t("result-best-both", saved) : t("result-best-moves", saved);
  return bestTime ? t("result-best-time", saved) : undefined;
}

/** What is new in a puzzle that opens a chapter. */
export function idea(next: PuzzleName): string | undefined {
  if (next.title.type !== "chapter" || next.title.number > 1) return undefined;
  const chapter = t("name-chapter", next.title);
  return sentences(t("result-next-chapter", { chapter }), t("chapter-idea", next.title));
}

/** The whole result in one breath, for a screen reader. */
export function resultAloud(outcome: Outcome): string {
  const best = bettered(outcome);
  return sentences(
    t("result-title-aloud", { kind: kindOf(outcome) }),
    outcome.assist === "none" && t("result-stars", outcome),
    summary(outcome, duration(outcome.timeMs)),
    best && asSentence(best),
  );
}
