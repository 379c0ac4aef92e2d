import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildPage } from "./lib/app.js";
import { output, run, tool } from "./lib/run.js";
import { setUp, TO_BUILD } from "./lib/setup.js";
import { TOOLS } from "./lib/targets.js";
import { buildWasm } from "./lib/web.js";

/** @returns {string | undefined} The system's actionlint, or else one from conda-forge. */
function findActionlint() {
  if (output("actionlint", ["--version"])) return "actionlint";
  const prefix = join(TOOLS, "actionlint");
  const program = join(prefix, "bin", "actionlint");
  if (!existsSync(program)) {
    const from = ["--channel", "conda-forge", "actionlint"];
    output("micromamba", ["create", "--yes", "--prefix", prefix, ...from]);
  }
  return existsSync(program) ? program : undefined;
}

setUp(TO_BUILD);
buildPage();
buildWasm();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
tool("biome", "ci", "--error-on-warnings");
run(process.execPath, ["scripts/messages.js"]);
tool("tsc");

const actionlint = findActionlint();
if (actionlint) run(actionlint, []);
else console.warn("SKIPPED: the check of .github/workflows/, which needs actionlint.");
