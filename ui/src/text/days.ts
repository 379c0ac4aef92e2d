/** Days of the player's calendar, in words. They count from 1970, so UTC reads them unshifted. */
import { DAY_MS } from "../host/today";
import { dates } from "./format";

function days(options: Intl.DateTimeFormatOptions): (day: number) => string {
  const format = dates({ ...options, timeZone: "UTC" });
  return (day) => format(day * DAY_MS);
}

export const dateOf = days({ dateStyle: "medium" });
export const weekday = days({ weekday: "long" });
export const initial = days({ weekday: "narrow" });
