/** Packs the site into one file, which runs from a disk and asks for nothing outside itself. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import type { Plugin, Rolldown } from "vite";
import { FRAME_HASH } from "../python.ts";
import { classicScript, policyHash } from "../script.ts";
import { block, isPython, SHELL, TEMPLATE } from "../src/host/packing.ts";
import { STYLE, UNFIT, unfitness, withOpening } from "../web/opening.ts";

const ROOT = join(import.meta.dirname, "../..");
/** The game starts as soon as these have been parsed, so they come first. */
const FIRST = [
  /^assets\/(page|shared|style|worker|hanoi_web)/,
  /^languages\//,
  /^assets\/Assignment/,
  /^(?!python)/,
];

/** With a fixed date, so that every build is the same. */
const STORED = { level: 0, mtime: "2000-01-01T12:00" } as const;

type Bundle = Rolldown.OutputBundle;

async function shell(bundle: Bundle): Promise<string> {
  const named = (start: string): string =>
    JSON.stringify(Object.keys(bundle).find((path) => path.startsWith(start)));
  const define = { PAGE: named("assets/page-"), STYLES: named("assets/style-") };
  const script =
    unfitness(false) +
    UNFIT +
    (await classicScript(join(import.meta.dirname, "loader.ts"), { define }));
  // Safari 15 has no word for allowing WebAssembly alone.
  const policy = `default-src 'none'; script-src blob: 'unsafe-eval' ${policyHash(script)} ${FRAME_HASH}; worker-src blob:; connect-src blob:; font-src blob:; img-src data:; style-src ${policyHash(STYLE)} 'nonce-later'; base-uri 'none'; form-action 'none'`;
  const icon = readFileSync(join(ROOT, "src-tauri/icons/icon.svg"), "base64");
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="assignment" content="">
    <link rel="icon" href="data:image/svg+xml;base64,${icon}"><style>${STYLE}</style>`;
  const page = readFileSync(join(ROOT, "ui/index.html"), "utf8").replace(
    /<script.*<\/script>/,
    () => head,
  );
  // The files follow, and a page need not close its last tags.
  return withOpening(page).replace(/<\/body>.*/s, () => `<script>${script}</script>\n`);
}

/** A script that is run from a blob has no address for others to be relative to. See loader.ts. */
function relinked(script: string): string {
  return script
    .replace(/\bimport\([`"]\.\/([\w.-]+)[`"]\)/g, 'packed.import("assets/$1")')
    .replaceAll("import.meta.url", '"packed:/assets/"');
}

export function portable(): Plugin {
  return {
    name: "portable",
    apply: "build",
    async writeBundle({ dir = "" }, bundle) {
      const rank = (path: string): number => FIRST.findIndex((first) => first.test(path)) >>> 0;
      const paths = Object.keys(bundle)
        .filter((path) => path.includes("/"))
        .sort((one, other) => rank(one) - rank(other));
      const pack = (path: string, content: Uint8Array | string): string =>
        block(path, gzipSync(content, { level: 9, memLevel: 6 }).toString("base64"));
      const packFile = (path: string): string => {
        const content = readFileSync(join(dir, path));
        // Python's library packs an eighth smaller as a whole than file by file.
        if (path.endsWith(".zip")) return pack(path, zipSync(unzipSync(content), STORED));
        return pack(path, bundle[path]?.type === "chunk" ? relinked(String(content)) : content);
      };
      const start = await shell(bundle);
      const template =
        start +
        paths
          .filter((path) => !isPython(path))
          .map(packFile)
          .join("") +
        pack(SHELL, start);
      writeFileSync(join(dir, TEMPLATE), template);
      writeFileSync(
        join(ROOT, "target/tower-of-hanoi.html"),
        template + paths.filter(isPython).map(packFile).join(""),
      );
    },
  };
}

/** The installed app saves the same file for pupils, so it carries the site's. */
export function carriesPortable(): Plugin {
  return {
    name: "carries-portable",
    generateBundle() {
      const source = readFileSync(join(ROOT, "target/web", TEMPLATE));
      this.emitFile({ type: "asset", fileName: TEMPLATE, source });
    },
  };
}
