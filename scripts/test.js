import { buildDebug, onVirtualDesktop } from "./lib/app.js";
import { chosenFiles, WORDS } from "./lib/files.js";
import { built, run, runSideBySide } from "./lib/run.js";
import { setUp, TO_DRIVE } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

const TEST = ["--test", "--test-timeout=900000", "--test-reporter=spec"];

const files = chosenFiles("tests", ".test.js");
const inBrowser = files.filter((file) => file.startsWith("./tests/web"));
const inWindow = files.filter((file) => !inBrowser.includes(file));
setUp(TO_DRIVE);
if (WORDS.length === 0) run("cargo", ["test"]);

const suites = new Map();
/** @type {NodeJS.ProcessEnv} */
const env = {};
if (inWindow.length > 0) {
  env.HANOI_APP = buildDebug();
  if (WORDS.length === 0) run("cargo", ["test", "--package", "hanoi-app", "--bins"]);
  // These share the desktop's focus and keyboard, so they take turns.
  suites.set("The real window", onVirtualDesktop([...TEST, "--test-concurrency=1", ...inWindow]));
}
if (inBrowser.length > 0) {
  buildWeb();
  run("cargo", ["build", "--package", "hanoi"]);
  env.HANOI_COMMAND = built("debug", "hanoi");
  // These share nothing, and Node runs one on each core but the last.
  suites.set("The browsers", [process.execPath, [...TEST, ...inBrowser]]);
}

if (process.platform === "linux") {
  await runSideBySide(suites, env);
} else {
  console.warn(`SKIPPED: ${files.length} end-to-end files, which need Linux's WebKitWebDriver.`);
}
