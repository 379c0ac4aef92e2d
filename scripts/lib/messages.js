/** Checks the messages of every language, and gives tsc their ids and arguments. */
import { parse, Visitor } from "@fluent/syntax";

/** @import * as Fluent from "@fluent/syntax" */
/** @typedef {Record<string, string>} Files The text of each .ftl file, by its name. */

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
/** Between them, these take every plural form of every language. */
const COUNTS = [...Array(200).keys(), 1_000_000, 1.5];
/** The lesson lights their lines by number. */
const LISTINGS = ["code-classic", "code-restricted", "code-frame-stewart"];

/** @param {string} key */
const isNumeric = (key) => PLURAL_FORMS.includes(key) || /^\d/.test(key);
/** @param {string} key */
const isPlural = (key) => PLURAL_FORMS.includes(key) && key !== "other";

/** What a message does with its arguments. */
class Shape extends Visitor {
  /** @type {Set<string>} */
  named = new Set();
  /** @type {Set<string>} */
  printed = new Set();
  /** @type {{ name: string, keys: string[] }[]} */
  selects = [];
  lines = 1;
  borrows = false;

  /** @param {Fluent.SelectExpression} select */
  visitSelectExpression({ selector, variants }) {
    if (selector.type === "VariableReference") {
      const keys = variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
      this.named.add(selector.id.name);
      this.selects.push({ name: selector.id.name, keys });
    }
    for (const variant of variants) this.visit(variant);
  }

  /** @param {Fluent.VariableReference} variable */
  visitVariableReference({ id }) {
    this.named.add(id.name);
    this.printed.add(id.name);
  }

  /** @param {Fluent.TextElement} text */
  visitTextElement({ value }) {
    this.lines += value.split("\n").length - 1;
  }

  visitMessageReference() {
    this.borrows = true;
  }

  visitTermReference() {
    this.borrows = true;
  }

  /** @param {string} argument */
  keysOf(argument) {
    return this.selects.flatMap(({ name, keys }) => (name === argument ? keys : []));
  }
}

/** @param {Files} files */
function read(files) {
  /** @type {Map<string, { file: string, shape: Shape }>} */
  const messages = new Map();
  const faults = [];
  for (const [file, source] of Object.entries(files)) {
    for (const entry of parse(source, { withSpans: false }).body) {
      if (entry.type === "Junk")
        faults.push(`${file}: cannot read "${entry.content.split("\n")[0]}"`);
      if (entry.type !== "Message") continue;
      const [id, shape] = [entry.id.name, new Shape()];
      shape.visit(entry);
      if (messages.has(id)) faults.push(`${file}: ${id} is defined twice`);
      if (shape.borrows || !entry.value) faults.push(`${file}: ${id} is not a whole message`);
      messages.set(id, { file, shape });
    }
  }
  return { messages, faults };
}

/**
 * Where either version counts with plural forms, the language must have all of its own.
 * @param {Shape} shape
 * @param {Shape} english
 * @param {Intl.PluralRules} rules
 */
function* pluralFaults(shape, english, rules) {
  const forms = new Set(COUNTS.map((count) => rules.select(count)));
  const counted = [...english.printed].filter((name) => english.keysOf(name).some(isPlural));
  const unselected = counted.filter((name) => shape.keysOf(name).length === 0);
  for (const { name, keys } of [
    ...shape.selects,
    ...unselected.map((name) => ({ name, keys: ["other"] })),
  ]) {
    if (!counted.includes(name) && !keys.some(isPlural)) continue;
    const needed = COUNTS.filter((count) => !keys.includes(`${count}`)).map((count) =>
      rules.select(count),
    );
    for (const form of new Set(needed))
      if (!keys.includes(form)) yield `lacks the form [${form}] of $${name}`;
    for (const key of keys.filter(isPlural))
      if (![...forms].some((form) => form === key))
        yield `has [${key}], which is no form in this language`;
  }
}

/**
 * @param {Shape} shape
 * @param {Shape} english
 */
function* argumentFaults(shape, english) {
  for (const name of shape.named)
    if (!english.named.has(name)) yield `has $${name}, which English has not`;
  for (const name of english.printed) if (!shape.printed.has(name)) yield `lacks $${name}`;
  for (const name of english.named) {
    const [wanted, keys] = [english.keysOf(name), shape.keysOf(name)];
    for (const key of new Set(wanted))
      if (!PLURAL_FORMS.includes(key) && !keys.includes(key))
        yield `lacks the case [${key}] of $${name}`;
    for (const key of keys)
      if (!isNumeric(key) && !wanted.includes(key) && wanted.length > 0)
        yield `has the case [${key}], which English has not`;
  }
}

/**
 * A selector takes only what it has a variant for, so tsc also finds a variant that is missing.
 * @param {string[]} keys
 */
function selectorType(keys) {
  if (keys.every(isNumeric)) return "number | bigint";
  return keys.map((key) => (/^(true|false)$/.test(key) ? key : `"${key}"`)).join(" | ");
}

/** @param {Shape[]} versions A message in every language, any of which may narrow an argument. */
function argumentsType(versions) {
  const fields = [...new Set(versions.flatMap(({ named }) => [...named]))].map((name) => {
    const selects = versions.flatMap(({ selects }) => selects.filter((each) => each.name === name));
    const types = [
      "string | number | bigint | boolean",
      ...selects.map(({ keys }) => selectorType(keys)),
    ];
    return `${name}: ${[...new Set(types)].map((type) => `(${type})`).join(" & ")}`;
  });
  return fields.length > 0 ? `[{ ${fields.join("; ")} }]` : "[]";
}

/**
 * @param {Record<string, Files>} languages By their tags. The rest are compared with "en".
 * @param {string} code All the code that may use them.
 * @returns {{ types: string, faults: string[] }}
 */
export function checkMessages(languages, code) {
  const used = new Set(Array.from(code.matchAll(/\bt\(\s*"([^"]+)"/g), ([, id]) => id));
  const english = read(languages.en ?? {}).messages;
  const all = Object.entries(languages).map(([tag, files]) => ({ tag, ...read(files) }));
  for (const { tag, messages, faults } of all) {
    const rules = new Intl.PluralRules(tag);
    for (const [id, { file }] of english) {
      if (!messages.has(id)) faults.push(`${file}: ${id} is missing`);
      if (tag === "en" && !used.has(id))
        faults.push(`${file}: ${id} is unused: there is no t("${id}")`);
    }
    for (const [id, { file, shape }] of messages) {
      const original = english.get(id)?.shape;
      const found = original
        ? [...argumentFaults(shape, original), ...pluralFaults(shape, original, rules)]
        : ["is not in English"];
      if (LISTINGS.includes(id) && shape.lines !== original?.lines)
        found.push(`must have ${original?.lines} lines`);
      faults.push(...found.map((words) => `${file}: ${id} ${words}`));
    }
  }
  const declarations = [...english.keys()].map((id) => {
    const versions = all.flatMap(({ messages }) => messages.get(id)?.shape ?? []);
    return `  "${id}": ${argumentsType(versions)};\n`;
  });
  return {
    types: `export type Messages = {\n${declarations.join("")}};\n`,
    faults: all.flatMap(({ tag, faults }) => faults.map((fault) => `${tag}/${fault}`)),
  };
}
