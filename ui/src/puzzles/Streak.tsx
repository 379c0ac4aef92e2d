import type { JSX } from "preact";
import type { Daily } from "../host";
import { t } from "../text";
import { initial } from "../text/time";
import { Share } from "./Share";
import { sharedResult, weekAloud } from "./words";
import "./Streak.css";

/** One row: the streak, the last seven days and, once there is a result, a way to share it. */
export function Streak({ daily }: { daily: Daily }): JSX.Element {
  const text = daily.result && sharedResult(daily, daily.result);
  return (
    <div class="streak" data-streak={daily.streak}>
      <b>{t("daily-streak", daily)}</b>
      <span class="week" role="img" aria-label={weekAloud(daily)}>
        {daily.week.map(({ day, solved }) => (
          <span key={day} data-solved={solved}>
            {initial(day)}
          </span>
        ))}
      </span>
      {text && <Share key={text} text={text} />}
    </div>
  );
}
