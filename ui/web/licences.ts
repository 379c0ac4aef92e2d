import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import app from "../../src-tauri/tauri.conf.json" with { type: "json" };

/** Gives the site the licences that the app's packages have, so that there is one list of them. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      for (const [path, fileName] of Object.entries(app.bundle.resources)) {
        const source = readFileSync(join(import.meta.dirname, "../../src-tauri", path));
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
