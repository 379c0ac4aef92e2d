import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import app from "../src-tauri/tauri.conf.json" with { type: "json" };

/**
 * Puts the licences that the app's packages have beside the page, so that there is one list of them,
 * and names their files to it as `LICENCES`. The site is made of fewer crates than the app.
 */
export function licences(product: "app" | "web"): Plugin {
  const { resources } = app.bundle;
  return {
    name: "licences",
    config: () => ({ define: { LICENCES: Object.values(resources) } }),
    generateBundle() {
      for (const [path, fileName] of Object.entries(resources)) {
        const own = path.replace("app-crates", `${product}-crates`);
        const source = readFileSync(join(import.meta.dirname, "../src-tauri", own));
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
