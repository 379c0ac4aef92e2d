/** Numbers, times and plurals, as the catalogue's language writes them. */

/** A string is a whole number too long for JavaScript. */
export function number(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** mm:ss */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 60), seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** mm:ss.t */
export function stopwatch(ms: number): string {
  return `${clock(ms)}.${Math.floor((ms % 1000) / 100)}`;
}

/** A stored date, in the player's own time zone and manner. */
export function date(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** A time in words, which a screen reader will not mistake for a time of day. */
export function duration(ms: number): string {
  const [minutes, seconds] = [Math.floor(ms / 60_000), Math.floor(ms / 1000) % 60];
  return (minutes > 0 ? `${count(minutes, "minute")} ` : "") + count(seconds, "second");
}
