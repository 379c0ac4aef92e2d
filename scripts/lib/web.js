import { readFileSync } from "node:fs";
import { join } from "node:path";
import { output, ROOT, run, targetFolder, tool } from "./run.js";
import { installTarget, TOOLS } from "./targets.js";

const TARGET = "wasm32-unknown-unknown";
const MODULES = ["web", "thinker"];

/** The generator must be exactly the version of the library that the game was compiled with. */
function installBindgen() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\nversion = "(.+)"/.exec(lock)?.[1] ?? "";
  const program = join(TOOLS, "bin", "wasm-bindgen");
  if (!output(program, ["--version"])?.includes(version)) {
    const options = ["--version", version, "--debug", "--bin", "wasm-bindgen", "--root", TOOLS];
    run("cargo", ["install", "wasm-bindgen-cli", ...options]);
  }
  return program;
}

/** Compiles a module for each worker, with its TypeScript types. */
export function buildWasm() {
  const packages = MODULES.flatMap((name) => ["--package", `hanoi-${name}`]);
  run(
    "cargo",
    ["build", ...packages, "--profile", "wasm", "--target", TARGET],
    installTarget(TARGET),
  );
  const options = ["--target", "web", "--remove-name-section", "--out-dir", "ui/src/host/web/wasm"];
  for (const name of MODULES) {
    run(installBindgen(), [join(targetFolder(), TARGET, "wasm", `hanoi_${name}.wasm`), ...options]);
  }
}

/** Leaves the static site in target/web/. */
export function buildWeb() {
  buildWasm();
  tool("vite", "build", "ui", "--mode", "web", "--logLevel", "warn");
}
