/** Formats a message in the player's language. */
import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import { language } from "./current";
import { number } from "./format";
import type { Messages } from "./messages";

const BILLION = 1_000_000_000n;

/** "A → C", where each peg may be in isolation marks of its own. */
const ARROWS = /\u2068?[A-D]\u2069?(?: → \u2068?[A-D]\u2069?)+/g;

const leftToRight = (run: string): string => `\u2066${run.replaceAll(" ", "\u00a0")}\u2069`;

/** Fluent refuses a bigint. This prints every digit, and takes its plural form from the last nine. */
class ExactCount extends FluentNumber {
  readonly #exact: bigint;

  constructor(exact: bigint) {
    super(Number(exact < BILLION ? exact : BILLION + (exact % BILLION)));
    this.#exact = exact;
  }

  override toString(): string {
    return number(this.#exact);
  }
}

function variable(value: unknown): FluentVariable {
  if (typeof value === "bigint") return new ExactCount(value);
  return typeof value === "number" ? value : String(value);
}

export function t<Id extends keyof Messages>(id: Id, ...[args]: Messages[Id]): string {
  const { bundle, dir } = language.value;
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`There is no message ${id}.`);
  const variables = Object.entries(args ?? {}).map(([name, value]) => [name, variable(value)]);
  const text = bundle.formatPattern(pattern, Object.fromEntries(variables));
  return dir === "rtl" ? text.replace(ARROWS, leftToRight) : text;
}

/** A label with a full stop, to be joined to other sentences. */
export const asSentence = (label: string): string => t("label-as-sentence", { label });

/** "A, B, C". In many languages `Intl` has no list without an "and". */
export const list = (items: readonly string[]): string => items.join(t("list-separator"));
