import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

/**
 * What is left when no script runs, as in a sandboxed frame, which is refused even the styles.
 */
function lastResort(): string {
  const bundle = new FluentBundle("en");
  const source = readFileSync(join(import.meta.dirname, "../locales/en/app.ftl"), "utf8");
  bundle.addResource(new FluentResource(source));
  const t = (id: string): string => bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
  return `<main class="page failure unstarted"><h1>${t("app-title")}</h1>
    <p>${t("failure-to-start")}</p><p>${t("failure-in-frame")}</p>
    <p><a href="" target="_blank">${t("failure-open")}</a></p></main>`;
}

/** Makes the page installable, and tells the service worker what this build consists of. */
export function pwa(): Plugin {
  const link = (rel: string, href: string) => ({ tag: "link", attrs: { rel, href } });
  return {
    name: "pwa",
    transformIndexHtml: (html) => ({
      html: html.replace('<div id="app">', (app) => app + lastResort()),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        link("manifest", "./manifest.webmanifest"),
        link("icon", "./icon-192.png"),
        link("apple-touch-icon", "./icon-192.png"),
      ],
    }),
    writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .map((path) => path.replaceAll("\\", "/"))
        .filter((path) => path.includes(".") && path !== "sw.js");
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const build = { id: hash.digest("hex").slice(0, 16), files: ["./", ...files] };
      const script = join(dir, "sw.js");
      writeFileSync(
        script,
        `const BUILD = ${JSON.stringify(build)};\n${readFileSync(script, "utf8")}`,
      );
    },
  };
}
