/** Type-checks the app for other systems, with no SDK, so that their code cannot rot. */
import { buildPage } from "./lib/app.js";
import { run } from "./lib/run.js";
import { setUp, TO_CROSS_CHECK } from "./lib/setup.js";
import { installTarget } from "./lib/targets.js";

const TARGETS = ["aarch64-linux-android", "aarch64-apple-ios", "x86_64-pc-windows-msvc"];

setUp(TO_CROSS_CHECK);
buildPage();
// Build scripts take this as a sign that there is no Apple compiler.
const env = Object.assign({ DOCS_RS: "1" }, ...TARGETS.map(installTarget));
// A folder of its own, because another Rust or environment would spoil the usual one.
const where = [
  ...TARGETS.flatMap((target) => ["--target", target]),
  "--target-dir",
  "target/cross",
];
// conda-forge's Rust is older than two plugins ask for, but new enough to check them.
run("cargo", ["check", "--package", "hanoi-app", "--ignore-rust-version", ...where], env);
