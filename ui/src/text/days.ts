/** Days of the player's calendar, in words. They count from 1970, so UTC reads them unshifted. */
import { DAY_MS } from "../today";
import { LANGUAGE } from "./format";

function days(locale: string | undefined, options: Intl.DateTimeFormatOptions) {
  let formatter: Intl.DateTimeFormat | undefined;
  return (day: number): string => {
    // Making one is slow enough to be kept out of the start.
    formatter ??= new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
    return formatter.format(day * DAY_MS);
  };
}

/** In the player's own manner, as the dates of their games are. */
export const dateOf = days(undefined, { dateStyle: "medium" });
export const weekday = days(LANGUAGE, { weekday: "long" });
export const initial = days(LANGUAGE, { weekday: "narrow" });
