/** Type-checks the app for other systems, with no SDK, so that their code cannot rot. */
import { buildPage } from "./lib/app.js";
import { run } from "./lib/run.js";
import { setUp, TO_CROSS_CHECK } from "./lib/setup.js";
import { installTarget } from "./lib/targets.js";

const TARGETS = {
  "aarch64-linux-android": {},
  // Build scripts take this as a sign that there is no Apple compiler.
  "aarch64-apple-ios": { DOCS_RS: "1" },
  "x86_64-pc-windows-msvc": {},
};

setUp(TO_CROSS_CHECK);
buildPage();
for (const [target, env] of Object.entries(TARGETS)) {
  console.log(`Checking for ${target}`);
  // A folder of its own, because another Rust or environment would spoil the usual one.
  const where = ["--target", target, "--target-dir", "target/cross"];
  // conda-forge's Rust is older than two plugins ask for, but new enough to check them.
  const check = ["check", "--package", "hanoi-app", "--ignore-rust-version", ...where];
  run("cargo", check, { ...installTarget(target), ...env });
}
