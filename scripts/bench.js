import { copyFileSync } from "node:fs";
import { buildRelease, runOnVirtualDesktop } from "./lib/app.js";
import { chosenFiles } from "./lib/files.js";
import { built, fail } from "./lib/run.js";
import { setUp, TO_DRIVE } from "./lib/setup.js";

if (process.platform !== "linux") fail("The benchmarks need Linux's WebKitWebDriver.");
const files = chosenFiles("tests/bench", ".bench.js");
setUp(TO_DRIVE);

const emptyShell = built("release", "empty-shell");
const emptyPage = JSON.stringify({ build: { frontendDist: "../tests/bench/empty-page" } });
copyFileSync(buildRelease("--no-bundle", "--config", emptyPage), emptyShell);
const env = { HANOI_APP: buildRelease("--no-bundle"), HANOI_EMPTY_SHELL: emptyShell };

const inTurn = files.map((file) => `await import("${file}");`).join("");
runOnVirtualDesktop(["--input-type=module", "--eval", inTurn], env);
