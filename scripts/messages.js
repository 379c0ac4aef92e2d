import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkMessages } from "./lib/messages.js";
import { fail, ROOT } from "./lib/run.js";

/**
 * The name and the text of each file of one kind.
 * @param {string} folder
 * @param {RegExp} kind
 * @returns {[string, string][]}
 */
function read(folder, kind) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => kind.test(path))
    .map((path) => [basename(path, ".ftl"), readFileSync(join(ROOT, folder, path), "utf8")]);
}

const parts = Object.fromEntries(read("ui/locales/en", /\.ftl$/));
const code = ["ui/src", "ui/web"]
  .flatMap((folder) => read(folder, /\.tsx?$/))
  .map(([, text]) => text);
const { types, faults } = checkMessages(parts, code.join("\n"));
writeFileSync(
  join(ROOT, "ui/src/text/messages.d.ts"),
  `// Generated from ui/locales/en by \`npm run messages\`.\n${types}`,
);
if (faults.length > 0) fail(faults.join("\n"));
