import { defaultClientConditions, defineConfig, mergeConfig, type UserConfig } from "vite";
import { VERSION } from "../scripts/lib/version.js";
import { languages } from "./languages.ts";
import { licences } from "./licences.ts";
import { carriesPortable, portable } from "./portable/plugin.ts";
import { python } from "./python.ts";
import { OLDEST } from "./script.ts";
import { laterStyles } from "./styles.ts";
import { dev } from "./web/dev.ts";
import { pwa } from "./web/pwa.ts";

const [languageFiles, pythonFiles, webLicences] = [languages(), python(), licences("web")];

const app: UserConfig = {
  base: "./",
  plugins: [languageFiles, pythonFiles, laterStyles()],
  define: { VERSION: JSON.stringify(VERSION) },
  build: {
    target: OLDEST,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // A view that is fetched later needs nothing that is not there.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    // A view that is fetched later must be one file, since only that one can be tried again.
    // So any code that views share comes at the start.
    cssCodeSplit: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "shared", minShareCount: 2 }] } },
    },
  },
};

const web: UserConfig = {
  publicDir: "web/public",
  plugins: [webLicences, pwa(), portable(), dev([languageFiles, pythonFiles, webLicences])],
  resolve: { conditions: ["web", ...defaultClientConditions] },
  // From a disk, Chromium starts no worker that is a module.
  worker: { format: "iife" },
  build: {
    outDir: "../target/web",
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        page: `${import.meta.dirname}/index.html`,
        sw: `${import.meta.dirname}/src/host/web/sw.ts`,
      },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
};

export default defineConfig(({ mode }) =>
  mergeConfig(app, mode === "web" ? web : { plugins: [licences("app"), carriesPortable()] }),
);
