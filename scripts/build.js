import { buildRelease } from "./lib/app.js";
import { WORDS } from "./lib/files.js";
import { run } from "./lib/run.js";
import { setUp, TO_BUILD } from "./lib/setup.js";

setUp(TO_BUILD);
buildRelease(...WORDS);
run("cargo", ["build", "--release", "--package", "hanoi"]);
