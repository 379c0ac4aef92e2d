/** Gathers the Rust crates' licences with cargo-about. They are committed, as it is slow to install. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cratesIn, PRODUCTS } from "./lib/licences.js";
import { output, ROOT, run } from "./lib/run.js";
import { setUp, TO_LINK } from "./lib/setup.js";
import { TOOLS } from "./lib/targets.js";

/**
 * @typedef {{ name: string, version: string, authors: string[], repository: string | null, manifest_path: string }} Crate
 * @typedef {{ name: string, text: string, source_path: string | null, used_by: { crate: Crate }[] }} Licence
 */

const ABOUT_VERSION = "0.9.3";
const HEADING = `Tower of Hanoi includes these Rust crates, unchanged. Each links to its source.
Rust's standard library, and on Android the Kotlin and Java libraries, are under the Apache License 2.0.
`;

/** @returns {Licence[]} */
function gather() {
  const program = join(TOOLS, "bin", "cargo-about");
  if (!output(program, ["--version"])?.includes(ABOUT_VERSION)) {
    const options = ["--version", ABOUT_VERSION, "--features", "cli", "--root", TOOLS];
    run("cargo", ["install", "cargo-about", ...options]);
  }
  run("cargo", ["fetch", "--locked"]);
  const report = join(TOOLS, "licences.json");
  run(program, [
    ...["generate", "--workspace", "--frozen", "--fail", "--config", "licences/about.toml"],
    ...PRODUCTS.flatMap(({ targets }) => targets.flatMap((target) => ["--target", target])),
    ...["--format", "json", "--output-file", report],
  ]);
  return JSON.parse(readFileSync(report, "utf8")).licenses;
}

/**
 * Where cargo-about knows none of a crate's files it gives the standard text, which names nobody.
 * @param {Crate} crate
 */
function owners({ manifest_path: manifest, authors }) {
  const folder = dirname(manifest);
  const files = readdirSync(folder).filter((name) => /^licen[cs]e.mit/i.test(name));
  const texts = files.map((name) => readFileSync(join(folder, name), "utf8"));
  const names = authors.map((author) => author.replace(/ *<.*/, "")).join(", ");
  return /Copyright \(c\).*/.exec(texts.join("\n"))?.[0] ?? (names && `by ${names}`);
}

/**
 * @param {Licence} licence
 * @param {Set<string>} shipped
 * @returns {string} Its text under the crates that it covers, or nothing if none of them is shipped.
 */
function notice({ name, text, source_path: file, used_by: users }, shipped) {
  const crates = users
    .map(({ crate }) => crate)
    .filter(({ name, version }) => shipped.has(`${name} ${version}`));
  if (crates.length === 0) return "";
  const lines = crates.map((crate) =>
    [`• ${crate.name} ${crate.version}`, !file && owners(crate), crate.repository]
      .filter(Boolean)
      .join(" "),
  );
  return `\n=== ${name} ===\n\n${lines.join("\n")}\n\n${text.replaceAll("\r", "").trim()}\n`;
}

setUp(TO_LINK);
const licences = gather();
for (const product of PRODUCTS) {
  const shipped = cratesIn(product);
  const notices = licences.map((licence) => notice(licence, shipped));
  writeFileSync(join(ROOT, product.file), HEADING + notices.join(""));
}
