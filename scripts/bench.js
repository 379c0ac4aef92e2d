import { copyFileSync } from "node:fs";
import { buildRelease, onVirtualDesktop } from "./lib/app.js";
import { chosenFiles } from "./lib/files.js";
import { built, fail, run } from "./lib/run.js";
import { setUp, TO_MEASURE } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

if (process.platform !== "linux") fail("The benchmarks need Linux's WebKitWebDriver.");
const files = chosenFiles("tests/bench", ".bench.js");
setUp(TO_MEASURE);

/**
 * The builds are slow, so each is made only for the files that use it.
 * @param {string[]} names
 */
const chosen = (...names) => names.some((name) => files.includes(`./tests/bench/${name}.bench.js`));

/** @type {NodeJS.ProcessEnv} */
const env = {};
if (chosen("start")) {
  const emptyPage = JSON.stringify({ build: { frontendDist: "../tests/bench/empty-page" } });
  env.HANOI_EMPTY_SHELL = built("release", "empty-shell");
  copyFileSync(buildRelease("--no-bundle", "--config", emptyPage), env.HANOI_EMPTY_SHELL);
}
if (chosen("start", "saving", "window")) env.HANOI_APP = buildRelease("--no-bundle");
if (chosen("web", "classes", "collect", "file", "workshop")) buildWeb();

const inTurn = files.map((file) => `await import("${file}");`).join("");
run(...onVirtualDesktop(["--input-type=module", "--eval", inTurn]), env);
