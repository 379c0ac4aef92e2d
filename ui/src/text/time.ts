/** Lengths of time, dates and days. */
import { DAY_MS } from "../host/today";
import { t } from ".";
import { dates, twoDigits, withHundredths, withTenths } from "./format";

/** A finished time: in hundredths of a second under a minute, and then in tenths. */
export function stopwatch(ms: number): string {
  if (ms >= 60_000) return finerClock(ms);
  return t("seconds-short", { seconds: withHundredths(Math.floor(ms / 10) / 100) });
}

export function duration(ms: number): string {
  return t("duration", { minutes: Math.floor(ms / 60_000), seconds: Math.floor(ms / 1000) % 60 });
}

const minutes = (ms: number): string => twoDigits(Math.floor(ms / 60_000));

/** mm:ss */
export function clock(ms: number): string {
  return `${minutes(ms)}:${twoDigits(Math.floor(ms / 1000) % 60)}`;
}

/** mm:ss.t */
function finerClock(ms: number): string {
  return `${minutes(ms)}:${withTenths((Math.floor(ms / 100) % 600) / 10)}`;
}

const moment = dates({ dateStyle: "medium", timeStyle: "short" });

/** A stored date, in the player's own time zone. */
export const date = (iso: string): string => moment(Date.parse(iso));

const onlyDay = dates({ dateStyle: "medium" });

export const day = (iso: string): string => onlyDay(Date.parse(iso));

/** Days of the player's calendar count from 1970, so UTC reads them unshifted. */
function days(options: Intl.DateTimeFormatOptions): (day: number) => string {
  const format = dates({ ...options, timeZone: "UTC" });
  return (day) => format(day * DAY_MS);
}

export const dateOf = days({ dateStyle: "medium" });
export const weekday = days({ weekday: "long" });
export const initial = days({ weekday: "narrow" });
