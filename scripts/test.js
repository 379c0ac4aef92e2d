import { buildDebug, runOnVirtualDesktop } from "./lib/app.js";
import { chosenFiles, WORDS } from "./lib/files.js";
import { run } from "./lib/run.js";
import { setUp, TO_DRIVE } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

const files = chosenFiles("tests", ".test.js");
setUp(TO_DRIVE);
if (WORDS.length === 0) run("cargo", ["test"]);
const app = buildDebug();
if (files.some((file) => file.includes("web"))) buildWeb();

if (process.platform === "linux") {
  const options = [
    "--test",
    "--test-concurrency=1",
    "--test-timeout=900000",
    "--test-reporter=spec",
  ];
  runOnVirtualDesktop([...options, ...files], { HANOI_APP: app });
} else {
  console.warn(`SKIPPED: ${files.length} end-to-end files, which need Linux's WebKitWebDriver.`);
}
