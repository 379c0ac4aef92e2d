import { t } from ".";
import { finerClock, withHundredths } from "./format";

/** A finished time: in hundredths of a second under a minute, and then in tenths. */
export function stopwatch(ms: number): string {
  if (ms >= 60_000) return finerClock(ms);
  return t("seconds-short", { seconds: withHundredths(Math.floor(ms / 10) / 100) });
}

export function duration(ms: number): string {
  return t("duration", { minutes: Math.floor(ms / 60_000), seconds: Math.floor(ms / 1000) % 60 });
}
