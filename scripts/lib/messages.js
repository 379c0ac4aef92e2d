/** Reads the English messages, to give tsc their ids and arguments and to find those not in use. */
import { parse, Visitor } from "@fluent/syntax";

/** @import * as Fluent from "@fluent/syntax" */

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/**
 * A selector takes only what it has a variant for, so tsc also finds a variant that is missing.
 * @param {Fluent.SelectExpression} select
 */
function selectorType({ variants }) {
  const names = variants.flatMap(({ key }) => (key.type === "Identifier" ? key.name : []));
  if (names.every((name) => PLURAL_FORMS.includes(name))) return "number | bigint";
  return names.map((name) => (/^(true|false)$/.test(name) ? name : `"${name}"`)).join(" | ");
}

class MessageReader extends Visitor {
  /** @type {Map<string, Set<string>>} The types that each argument must have. */
  types = new Map();
  borrows = false;

  /** @param {Fluent.SelectExpression} select */
  visitSelectExpression(select) {
    if (select.selector.type === "VariableReference")
      this.#require(select.selector, selectorType(select));
    this.genericVisit(select);
  }

  /** @param {Fluent.VariableReference} variable */
  visitVariableReference(variable) {
    this.#require(variable, "string | number | bigint | boolean");
  }

  visitMessageReference() {
    this.borrows = true;
  }

  visitTermReference() {
    this.borrows = true;
  }

  /**
   * @param {Fluent.VariableReference} variable
   * @param {string} type
   */
  #require({ id: { name } }, type) {
    this.types.set(name, (this.types.get(name) ?? new Set()).add(`(${type})`));
  }
}

/**
 * @param {Record<string, string>} parts The text of each .ftl file, by its name.
 * @param {string} code All the code that may use them.
 * @returns {{ types: string, faults: string[] }}
 */
export function checkMessages(parts, code) {
  const used = new Set(Array.from(code.matchAll(/\bt\(\s*"([^"]+)"/g), ([, id]) => id));
  const [declarations, faults] = [new Map(), /** @type {string[]} */ ([])];
  for (const [part, source] of Object.entries(parts)) {
    const fault = (/** @type {string} */ words) => faults.push(`${part}.ftl: ${words}`);
    for (const entry of parse(source, { withSpans: false }).body) {
      if (entry.type === "Junk") fault(`cannot read "${entry.content.split("\n")[0]}"`);
      if (entry.type !== "Message") continue;
      const [id, reader] = [entry.id.name, new MessageReader()];
      reader.visit(entry);
      if (declarations.has(id)) fault(`${id} is defined twice`);
      if (!used.has(id)) fault(`${id} is unused: there is no t("${id}")`);
      if (reader.borrows || !entry.value) fault(`${id} is not a whole message`);
      const fields = [...reader.types].map(([name, all]) => `${name}: ${[...all].join(" & ")}`);
      const args = fields.length > 0 ? `[{ ${fields.join("; ")} }]` : "[]";
      declarations.set(id, `  "${id}": { part: "${part}"; args: ${args} };\n`);
    }
  }
  return { types: `export type Messages = {\n${[...declarations.values()].join("")}};\n`, faults };
}
