/** The messages of a game's result and of its review, which are fetched with their dialogs. */
import chapters from "../../locales/en/chapters.ftl?raw";
import review from "../../locales/en/review.ftl?raw";
import type { ChapterName, Findings, Outcome } from "../host";
import { withMessages } from ".";
import { sentences } from "./format";
import { duration } from "./time";

export const t = withMessages({ review, chapters });

export function againstPar({ moves, par }: Outcome): string {
  return t("solved-against-par", { over: moves - par, par });
}

export function newBest({ bestMoves, bestTime }: Outcome): string | undefined {
  if (bestMoves) return bestTime ? t("solved-best-both") : t("solved-best-moves");
  return bestTime ? t("solved-best-time") : undefined;
}

export function assistNote({ assist }: Outcome): string | undefined {
  return assist === "none" ? undefined : t("solved-assist", { assist });
}

/** The whole result in one breath, for a screen reader. */
export function outcomeAloud(outcome: Outcome): string {
  return sentences(
    outcome.stars > 0 && t("solved-stars", outcome),
    againstPar(outcome),
    t("label-as-sentence", { label: duration(outcome.timeMs) }),
    newBest(outcome) ?? assistNote(outcome),
  );
}

export function nextChapter(chapter: ChapterName): string {
  return sentences(
    t("solved-next-chapter", { chapter: t("name-chapter", { chapter }) }),
    t("chapter-idea", { chapter }),
  );
}

/** Says that the moves reviewed are not the whole list, and how the whole list fares. */
export function cutNote({ cut, moves, left }: Findings): string | undefined {
  if (!cut) return undefined;
  if (left !== 0) return t("review-cut-illegal", { number: moves + 1 });
  return sentences(
    t("review-cut-at-goal", { moves, listed: cut.listed }),
    cut.grade !== "optimal" && t("review-cut-grade", { grade: cut.grade }),
  );
}

export function reviewSummary({ slipCount, lost, left, cut }: Findings): string {
  return sentences(
    slipCount === 0 && (cut ? t("review-no-slips-so-far") : t("review-no-slips")),
    lost > 0 && t("review-lost", { slips: slipCount - Number(left === null), lost }),
    left === null ? t("review-dead-end") : left > 0 && t("review-left", { left }),
  );
}

export function chartName({ par, moves, left }: Findings): string {
  return left === null
    ? t("review-chart-name-dead-end", { par, moves })
    : t("review-chart-name", { par, moves, left });
}

export function costMark(cost: number | null): string {
  return cost === null ? "✕" : t("review-slip-mark", { cost });
}

export function costAloud(cost: number | null): string {
  return cost === null ? t("review-slip-dead-end") : t("review-slip-cost", { cost });
}
