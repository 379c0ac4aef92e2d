/** Numbers, lists and times, as the language of the messages writes them. */

export const LANGUAGE = "en";

const numbers = (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(LANGUAGE, options);
const grouped = numbers();
const twoDigits = numbers({ minimumIntegerDigits: 2, useGrouping: false });
const withTenths = numbers({ minimumIntegerDigits: 2, minimumFractionDigits: 1 });
const seconds = numbers({
  style: "unit",
  unit: "second",
  unitDisplay: "narrow",
  minimumFractionDigits: 2,
});

export function number(value: number | bigint): string {
  return grouped.format(value);
}

function lists(options: Intl.ListFormatOptions): (items: readonly string[]) => string {
  const formatter = new Intl.ListFormat(LANGUAGE, options);
  return (items) => formatter.format(items);
}

/** "A, B, C" */
export const list = lists({ style: "narrow" });
/** "A and B" */
export const allOf = lists({ type: "conjunction" });
/** "A or B" */
export const anyOf = lists({ type: "disjunction" });

/** One announcement, of those whole sentences that apply. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}

const minutes = (ms: number): string => twoDigits.format(Math.floor(ms / 60_000));

/** mm:ss */
export function clock(ms: number): string {
  return `${minutes(ms)}:${twoDigits.format(Math.floor(ms / 1000) % 60)}`;
}

/** A finished time: in hundredths of a second under a minute, and then as mm:ss.t. */
export function stopwatch(ms: number): string {
  if (ms < 60_000) return seconds.format(Math.floor(ms / 10) / 100);
  return `${minutes(ms)}:${withTenths.format((Math.floor(ms / 100) % 600) / 10)}`;
}

/** A stored date, in the player's own time zone and manner. */
export function date(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
