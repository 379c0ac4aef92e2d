import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { CATALOGUES } from "../catalogue.ts";
import { FRAME_HASH } from "../python.ts";
import { policyHash } from "../script.ts";
import { manifestOf } from "../src/host/web/manifests.ts";
import { manifest } from "./manifest.ts";
import { STYLE, UNFIT, unfitness, withOpening } from "./opening.ts";

const CHECK = unfitness(true);
const POLICY = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${FRAME_HASH} ${policyHash(CHECK)}; worker-src 'self' blob:; style-src 'self' ${policyHash(STYLE)} 'nonce-later'; base-uri 'none'; form-action 'none'`;

/** Makes the page installable, and tells the service worker what this build consists of. */
export function pwa(): Plugin {
  const link = (rel: string, href: string) => ({ tag: "link", attrs: { rel, href } });
  return {
    name: "pwa",
    apply: "build",
    transformIndexHtml: (html, { bundle = {} }) => ({
      html: withOpening(html),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        { tag: "style", children: STYLE, injectTo: "head" },
        { tag: "script", children: CHECK, injectTo: "head" },
        // The game is most of the download, so it must not wait for a script to ask for it.
        ...Object.keys(bundle)
          .filter((file) => /hanoi_web_bg.*\.wasm$/.test(file))
          .map((file) => ({
            tag: "link",
            attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` },
          })),
        link("manifest", `./${manifestOf("en")}`),
        link("icon", "./icon.svg"),
        link("apple-touch-icon", "./icon-192.png"),
      ],
    }),
    generateBundle() {
      const source = readFileSync(join(import.meta.dirname, "../../src-tauri/icons/icon.svg"));
      this.emitFile({ type: "asset", fileName: "icon.svg", source });
      this.emitFile({ type: "asset", fileName: "unfit.js", source: UNFIT });
      for (const each of CATALOGUES)
        this.emitFile({ type: "asset", fileName: manifestOf(each.tag), source: manifest(each) });
    },
    writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .map((path) => path.replaceAll("\\", "/"))
        .filter((path) => path.includes(".") && path !== "sw.js")
        // Few players need these, so they are fetched only when asked for.
        .filter((path) => !/^(licences\/|python\/|portable)/.test(path));
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const build = { id: hash.digest("hex").slice(0, 16), files };
      const script = join(dir, "sw.js");
      writeFileSync(
        script,
        `const BUILD = ${JSON.stringify(build)};\n${readFileSync(script, "utf8")}`,
      );
    },
  };
}
