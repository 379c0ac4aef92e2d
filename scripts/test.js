import { buildDebug, onVirtualDesktop } from "./lib/app.js";
import { chosenFiles, WORDS } from "./lib/files.js";
import { built, run, runSideBySide } from "./lib/run.js";
import { setUp, TO_DRIVE } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

const TEST = ["--test", "--test-timeout=900000", "--test-reporter=spec"];

const files = chosenFiles("tests", ".test.js");
const inBrowser = files.filter((file) => /^\.\/tests\/web\b/.test(file));
const inWindow = files.filter((file) => !inBrowser.includes(file));
setUp(TO_DRIVE);

const suites = new Map();
/** @type {NodeJS.ProcessEnv} */
const env = {};
// This builds the command too.
run("cargo", ["test", "--no-run"]);
if (WORDS.length === 0) suites.set("The crates", ["cargo", ["test", "--no-fail-fast"]]);
if (inWindow.length > 0) {
  env.HANOI_APP = buildDebug();
  if (WORDS.length === 0) run("cargo", ["test", "--package", "hanoi-app", "--bins"]);
}
buildWeb();
env.HANOI_COMMAND = built("debug", "hanoi");

if (process.platform === "linux") {
  // These share the desktop's focus and keyboard, so they take turns.
  const inTurn = onVirtualDesktop([...TEST, "--test-concurrency=1", ...inWindow]);
  if (inWindow.length > 0) suites.set("The real window", inTurn);
  // These share nothing, so each takes whichever core is free.
  for (const file of inBrowser) suites.set(file, [process.execPath, [...TEST, file]]);
} else {
  console.warn(`SKIPPED: ${files.length} end-to-end files, which need Linux's WebKitWebDriver.`);
}
await runSideBySide(suites, env);
