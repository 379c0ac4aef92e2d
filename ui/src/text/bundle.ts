/** Holds the messages that have been loaded, and formats them. */
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { LANGUAGE, number } from "./format";
import type { Messages } from "./messages";

type Id = keyof Messages;
/** The name of an .ftl file. */
export type Part = Messages[Id]["part"];
type IdIn<Parts> = { [Each in Id]: Messages[Each]["part"] extends Parts ? Each : never }[Id];

/** Formats a message. It takes only the ids of parts that are sure to have been loaded. */
export type Translate<Parts extends Part> = <Chosen extends IdIn<Parts>>(
  id: Chosen,
  ...args: Messages[Chosen]["args"]
) => string;

const BILLION = 1_000_000_000n;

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

// Isolation marks are for right-to-left languages. Elsewhere they only get into copied text.
const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });

function translate(id: string, args: object = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The message ${id} is not loaded.`);
  const variables = Object.entries(args).map(([name, value]) => [name, variable(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

export function load(sources: Partial<Record<Part, string>>): Translate<Part> {
  for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));
  return translate;
}
