import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildPage } from "./lib/app.js";
import { output, run, tool } from "./lib/run.js";
import { setUp, TO_BUILD } from "./lib/setup.js";
import { TOOLS } from "./lib/targets.js";

const HARNESS = "ui/src/workshop/python/harness.py";

/**
 * Runs the system's copy of a program, or else one from conda-forge.
 * @param {string} name
 * @param {string[]} args
 */
function lintWith(name, ...args) {
  const prefix = join(TOOLS, name);
  const program = output(name, ["--version"]) ? name : join(prefix, "bin", name);
  if (program !== name && !existsSync(program))
    output("micromamba", ["create", "--yes", "--prefix", prefix, "--channel", "conda-forge", name]);
  if (program === name || existsSync(program)) run(program, args);
  else console.warn(`SKIPPED: the check that needs ${name}.`);
}

setUp(TO_BUILD);
buildPage();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
tool("biome", "ci", "--error-on-warnings");
run(process.execPath, ["scripts/messages.js"]);
tool("tsc");
lintWith("ruff", "check", "--no-cache");
lintWith("ruff", "format", "--no-cache", "--check");
lintWith("mypy", "--strict", "--cache-dir", join(TOOLS, "mypy-cache"), HARNESS);
lintWith("actionlint");
lintWith("lychee", "--offline", "--include-fragments", "--no-progress", "*.md", "docs");
