import { join } from "node:path";
import { run, targetFolder, tool } from "./run.js";
import { installTarget } from "./targets.js";

const TARGET = "wasm32-unknown-unknown";
const MODULES = ["web", "jobs"];

/** Compiles a module for each worker, with its TypeScript types. */
export function buildWasm() {
  const packages = MODULES.flatMap((name) => ["--package", `hanoi-${name}`]);
  run(
    "cargo",
    ["build", ...packages, "--profile", "wasm", "--target", TARGET],
    installTarget(TARGET),
  );
  const files = MODULES.map((name) => join(targetFolder(), TARGET, "wasm", `hanoi_${name}.wasm`));
  run("cargo", ["run", "--package", "hanoi-bindgen", "--", ...files]);
}

let isBuilt = false;

/** Leaves the static site in target/web/, and the one file beside that. */
export function buildWeb() {
  if (isBuilt) return;
  isBuilt = true;
  buildWasm();
  tool("vite", "build", "ui", "--mode", "web", "--logLevel", "warn");
}
