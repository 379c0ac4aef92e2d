import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";
import { classicScript, policyHash } from "./script.ts";

const { resolve } = createRequire(import.meta.url);
const SOURCE = join(import.meta.dirname, "src/workshop/python");
const FRAME = readFileSync(join(SOURCE, "frame.js"));

/**
 * The frame's script is inline, so the page's policy must allow it. Tauri does that by itself for
 * any .js file among the app's assets.
 */
export const FRAME_HASH = policyHash(FRAME);

/** A worker with no origin must be one classic script. */
async function workerScript(): Promise<string> {
  const script = await classicScript(join(SOURCE, "worker.ts"), {
    plugins: [
      {
        // Vite would take this for a wish to have the WebAssembly inside the script.
        name: "no-address",
        enforce: "pre",
        transform: (code) => code.replaceAll("import.meta.url", '"python:/"'),
      },
    ],
    build: { rolldownOptions: { external: [/^node:/, "ws"] } },
  });
  // Pyodide would try this to see what kind of worker it is in, and Firefox reports the refusal.
  return `self.importScripts = undefined;${script}`;
}

/** Puts Python's files in a folder of their own, and names them to the page as `PYTHON`. */
export function python(): Plugin {
  const files = new Map<string, Buffer>();
  const keep = (source: Buffer, extension: string) => {
    const url = `python/${createHash("sha256").update(source).digest("hex").slice(0, 8)}.${extension}`;
    files.set(url, source);
    return { url, bytes: source.length };
  };
  return {
    name: "python",
    config: async () => ({
      define: {
        PYTHON: {
          frame: keep(FRAME, "js"),
          script: keep(Buffer.from(await workerScript()), "js"),
          wasm: keep(readFileSync(resolve("pyodide/pyodide.asm.wasm")), "wasm"),
          library: keep(readFileSync(resolve("pyodide/python_stdlib.zip")), "zip"),
        },
      },
    }),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
