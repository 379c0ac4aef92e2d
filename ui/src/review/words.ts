/** The words of a review. */
import type { Findings } from "../host";
import { t } from "../text";
import { sentences } from "../text/format";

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
