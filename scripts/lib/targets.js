/** Rust for other targets. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, output, ROOT, run } from "./run.js";

/** The newest Rust for which conda-forge has every target that this project builds for. */
const CONDA_RUST = "1.93.1";

/** Where tools that the scripts install are kept. */
export const TOOLS = join(ROOT, "target", "tools");

/** @param {string} target */
function isInstalled(target) {
  const folder = output("rustc", ["--print", "target-libdir", "--target", target]);
  return folder !== undefined && existsSync(folder.trim());
}

/**
 * Gets a target's standard library: through rustup, or else with a whole Rust from conda-forge.
 * @param {string} target
 * @returns {NodeJS.ProcessEnv} What cargo needs in its environment to build for the target.
 */
export function installTarget(target) {
  if (!isInstalled(target)) output("rustup", ["target", "add", target]);
  if (isInstalled(target)) return {};
  if (!output("micromamba", ["--version"])) {
    fail(`Rust's ${target} target is missing. Install it with: rustup target add ${target}`);
  }
  const prefix = join(TOOLS, "rust");
  if (!existsSync(join(prefix, "lib", "rustlib", target))) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${target}=${CONDA_RUST}`];
    const verb = existsSync(prefix) ? "install" : "create";
    run("micromamba", [verb, "--yes", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  }
  return { PATH: [join(prefix, "bin"), process.env.PATH].join(delimiter) };
}
