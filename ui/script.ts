import { createHash } from "node:crypto";
import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";

/** The oldest browsers that the site runs in. docs/install.md states them, and a test holds the code to them. */
export const OLDEST = ["safari15.4", "ios15.4", "chrome105", "firefox121"];

/** A module and all that it imports, as one classic script. */
export async function classicScript(entry: string, config: InlineConfig = {}): Promise<string> {
  const own: InlineConfig = {
    configFile: false,
    logLevel: "error",
    build: { write: false, target: OLDEST, lib: { entry, formats: ["iife"], name: "script" } },
  };
  const [bundle] = (await build(mergeConfig(own, config))) as Rolldown.RolldownOutput[];
  return bundle?.output[0].code ?? "";
}

/** What lets an inline script or style past a content security policy. */
export const policyHash = (source: string | Buffer): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
