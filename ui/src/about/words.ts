/** The words of the Temple and About pages. */
import type { Pitfall, Span, Temple } from "../host";
import { list, t } from "../text";
import { inWords, sentences } from "../text/format";

export function timeSpan({ tenths, unit }: Span): string {
  const amount = tenths / 10;
  // Not every language counts in millions and billions.
  const years = inWords(amount * (unit === "billionYears" ? 1e9 : 1e6));
  return t("time-span", { amount, unit, years });
}

export function templeSummary({ largestMoved, timeLeft, left }: Temple): string {
  if (left === "0") return t("temple-finished");
  return sentences(
    t("temple-largest-moved", { largestMoved }),
    t("temple-to-go", { amount: timeLeft.tenths / 10, span: timeSpan(timeLeft) }),
  );
}

export function pitfallMoves({ moves, wasted }: Pitfall): string {
  return sentences(
    t("pitfall-after", { moves: list(moves.map(({ from, to }) => `${from}→${to}`)) }),
    wasted > 0 && t("pitfall-wasted", { wasted }),
  );
}

export function questions(): [question: string, answer: string][] {
  return [
    [t("question-fewest"), t("answer-fewest")],
    [t("question-strategy"), t("answer-strategy")],
    [t("question-no-recursion"), t("answer-no-recursion")],
    [t("question-legend"), t("answer-legend")],
    [t("question-teaching"), t("answer-teaching")],
    [t("question-moving"), t("answer-moving")],
  ];
}
