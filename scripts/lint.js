import { buildPage } from "./lib/app.js";
import { run, tool } from "./lib/run.js";
import { setUp, TO_BUILD } from "./lib/setup.js";

setUp(TO_BUILD);
buildPage();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
tool("biome", "ci", "--error-on-warnings");
tool("tsc");
