/** Which Rust crates each package is made of, and whether its notices still name just those. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, ROOT } from "./run.js";

const SYSTEMS = [
  "x86_64-unknown-linux-gnu",
  "x86_64-pc-windows-msvc",
  "aarch64-apple-darwin",
  "x86_64-apple-darwin",
  "aarch64-apple-ios",
  "aarch64-linux-android",
];

/** @typedef {{ file: string, packages: string[], targets: string[] }} Product */

/** @type {Product[]} */
export const PRODUCTS = [
  { file: "licences/app-crates.txt", packages: ["hanoi-app"], targets: SYSTEMS },
  {
    file: "licences/web-crates.txt",
    packages: ["hanoi-web", "hanoi-jobs"],
    targets: ["wasm32-unknown-unknown"],
  },
  // The command embeds its own, so that must be inside its package.
  { file: "crates/cli/licences.txt", packages: ["hanoi"], targets: SYSTEMS },
];

/**
 * @param {Product} product
 * @returns {Set<string>} Others' crates, each as "name version". Those that only build it are left out.
 */
export function cratesIn({ packages, targets }) {
  const tree = output("cargo", [
    ...["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"],
    ...packages.flatMap((name) => ["--package", name]),
    ...targets.flatMap((name) => ["--target", name]),
  ]);
  // Our own have a path after their version.
  const lines = (tree ?? fail("`cargo tree --locked` failed.")).matchAll(/^(\S+) v(\S+)$/gm);
  return new Set(Array.from(lines, ([, name, version]) => `${name} ${version}`));
}

/**
 * @param {Product} product
 * @returns {string[]} The crates that its notices lack, or name but should not.
 */
export function misnamed(product) {
  const lines = readFileSync(join(ROOT, product.file), "utf8").matchAll(/^• (\S+ \S+)/gm);
  const [named, used] = [new Set(Array.from(lines, ([, crate = ""]) => crate)), cratesIn(product)];
  return [...named, ...used].filter((crate) => named.has(crate) !== used.has(crate));
}
