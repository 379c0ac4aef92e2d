/** Numbers and lists, as the language of the messages writes them. */
import { computed } from "@preact/signals";
import { language } from "./current";

/** A formatter is slow to make, so it is made when first needed, and again for a new language. */
function formatter<Value>(
  make: (locale: string) => { format(value: Value): string },
): (value: Value) => string {
  const made = computed(() => make(language.value.locale));
  return (value) => made.value.format(value);
}

const numbers = (options?: Intl.NumberFormatOptions) =>
  formatter<number | bigint>((locale) => new Intl.NumberFormat(locale, options));
const lists = (options: Intl.ListFormatOptions) =>
  formatter<readonly string[]>((locale) => new Intl.ListFormat(locale, options));
export const dates = (options: Intl.DateTimeFormatOptions) =>
  formatter<number>((locale) => new Intl.DateTimeFormat(locale, options));

export const number = numbers();
/** "13.8 billion" */
export const inWords = numbers({
  notation: "compact",
  compactDisplay: "long",
  maximumFractionDigits: 1,
});
export const twoDigits = numbers({ minimumIntegerDigits: 2, useGrouping: false });
export const withTenths = numbers({ minimumIntegerDigits: 2, minimumFractionDigits: 1 });
export const withHundredths = numbers({ minimumFractionDigits: 2 });
/** "1.50 seconds" */
export const inSeconds = numbers({
  style: "unit",
  unit: "second",
  unitDisplay: "long",
  minimumFractionDigits: 2,
});

/** "A and B" */
export const allOf = lists({ type: "conjunction" });
/** "A or B" */
export const anyOf = lists({ type: "disjunction" });

const collator = computed(() => new Intl.Collator(language.value.locale, { numeric: true }));

/** The order of names, with "pupil 2" before "pupil 10". */
export const compare = (one: string, other: string): number => collator.value.compare(one, other);

/** One announcement, of those whole sentences that apply. A full-width stop has its own space. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}
