/** The page's imports point one way. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";

const ROOT = "ui/src";
/** Each imports only from those before it, and any feature from them all. */
const SHARED = ["host", "text", "speech", "parts", "shell", "sound", "board"];
/** The features that need another. */
const NEEDS = {
  play: ["map", "puzzles"],
  puzzles: ["climb"],
  lesson: ["map"],
  checker: ["workshop"],
  classes: ["workshop"],
  plans: ["classes"],
  collecting: ["classes"],
  discussion: ["classes", "workshop"],
  records: ["storage"],
};

const folderOf = (path) => path.split(sep)[0];

test("a folder of the page imports only from those below it", () => {
  const files = readdirSync(ROOT, { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && file.includes(sep),
  );
  const faults = files.flatMap((file) => {
    const own = folderOf(file);
    const below = SHARED.includes(own) ? SHARED.slice(0, SHARED.indexOf(own)) : SHARED;
    const allowed = [own, ...below, ...(NEEDS[own] ?? [])];
    const imports = readFileSync(join(ROOT, file), "utf8").matchAll(
      /(?:from |import\(?) ?"(\..*)"/g,
    );
    return [...imports]
      .filter(([, path]) => !allowed.includes(folderOf(join(dirname(file), path))))
      .map(([, path]) => `${file} imports ${path}`);
  });
  assert.deepEqual(faults, []);
});
