import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT } from "./run.js";

/** The words after the command, as in `npm test -- sound`. */
export const WORDS = process.argv.slice(2);

/**
 * A folder's files of one kind; given words, only those with one of them in their name.
 * @param {string} folder
 * @param {string} ending
 * @returns {string[]}
 */
export function chosenFiles(folder, ending) {
  const names = readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .filter((name) => WORDS.length === 0 || WORDS.some((word) => name.includes(word)));
  if (names.length === 0) fail(`No file in ${folder}/ has "${WORDS.join('" or "')}" in its name.`);
  return names.map((name) => `./${folder}/${name}`);
}
