import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LOCALES = join(import.meta.dirname, "../../ui/locales");

/** @returns {Record<string, Record<string, string>>} The text of each language's .ftl files. */
export function readLocales() {
  /** @param {string} tag */
  const files = (tag) =>
    readdirSync(join(LOCALES, tag))
      .filter((name) => name.endsWith(".ftl"))
      .map((name) => [name, readFileSync(join(LOCALES, tag, name), "utf8")]);
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  return Object.fromEntries(folders.map(({ name }) => [name, Object.fromEntries(files(name))]));
}
