import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT } from "./run.js";

/** The workspace's, which every package takes. */
export const VERSION =
  /^version = "(.+)"$/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1] ??
  fail("Cargo.toml has no version.");

/** Options for Tauri's phone builds, which do not look in Cargo.toml as its desktop builds do. */
export const WITH_VERSION = ["--config", JSON.stringify({ version: VERSION })];
