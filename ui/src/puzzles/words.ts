import type { Daily, DailyScore } from "../host";
import { t } from "../text";
import { allOf } from "../text/format";
import { dateOf, stopwatch, weekday } from "../text/time";

export function weekAloud({ week }: Daily): string {
  const solved = week.filter(({ solved }) => solved).map(({ day }) => weekday(day));
  return t("daily-week", { count: solved.length, days: allOf(solved) });
}

/** It has no code, position or move, so a friend still has the whole puzzle ahead. */
export function sharedResult({ streak, week }: Daily, result: DailyScore): string {
  const score = { ...result, time: stopwatch(result.timeMs), stars: "⭐".repeat(result.stars) };
  const marks = week.map(({ solved }) => (solved ? "✅" : "⬜")).join("");
  return [
    t("daily-shared-title", { date: dateOf(result.day) }),
    result.stars > 0 ? t("daily-shared-score", score) : t("daily-shared-helped", score),
    t("daily-shared-streak", { marks, streak }),
  ].join("\n");
}
