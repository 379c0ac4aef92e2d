/** The one file, and the copies of it that a teacher saves. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const ONE_FILE = resolve("target/tower-of-hanoi.html");
export const FROM_DISK = pathToFileURL(ONE_FILE).href;
/** Four pegs and eight discs, which only the second worker may search. */
export const DEEP = "?puzzle=reve-ABDDDDDD-8D";

let folder;
process.on("exit", () => folder && rmSync(folder, { recursive: true }));

/** Puts a file on the disk, and gives its address. */
export function onDisk(name, content) {
  folder ??= mkdtempSync(join(tmpdir(), "hanoi-"));
  writeFileSync(join(folder, name), content);
  return pathToFileURL(join(folder, name)).href;
}
