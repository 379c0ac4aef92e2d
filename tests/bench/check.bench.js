import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { built, run } from "../../scripts/lib/run.js";
import { median, report } from "./report.js";

run("cargo", ["build", "--quiet", "--release", "--package", "hanoi"]);
const hanoi = built("release", "hanoi");

const solution = (...options) =>
  execFileSync(hanoi, ["solve", ...options], { maxBuffer: Infinity });

/** The time that a whole process takes to check the moves that are piped to it. */
function msToCheck(input, verdict, file = "-") {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    assert.match(spawnSync(hanoi, ["check", file], { input, encoding: "utf8" }).stdout, verdict);
    return performance.now() - start;
  });
  return median(times);
}

function peakMegabytes(input, verdict, ...options) {
  const command = ["--format=%M", "--quiet", hanoi, "check", "-", ...options];
  const { stdout, stderr } = spawnSync("time", command, { input, encoding: "utf8" });
  assert.match(stdout, verdict);
  return Number(stderr) / 1024;
}

report("Checking a million moves as sentences", {
  value: msToCheck(solution("--discs", "20"), /^Optimal: .* 1048575 moves/),
  unit: "ms",
  atMost: 1000,
});

// Ten million sentences would pass the limit of 256 MB.
const pairs = solution("--discs", "27", "--format", "short");
const firstPairs = (moves) => pairs.subarray(0, moves * "AC\n".length);
const msForPairs = (moves) =>
  msToCheck(firstPairs(moves), new RegExp(`^Unfinished: .* ${moves} moves`));
report("Checking ten million moves as pairs of letters", {
  value: msForPairs(10e6),
  unit: "ms",
  baseline: msForPairs(1e6),
  of: "one million",
  atMost: 15,
});

const MAX_PAIRS = Math.floor(2 ** 28 / "AC\n".length);
const longest = [firstPairs(MAX_PAIRS), new RegExp(`^Unfinished: .* ${MAX_PAIRS} moves`)];
const given = peakMegabytes(...longest, "--puzzle", "classic-27A-27C");
report("Checking 256 MB of pairs with the puzzle given, peak memory", {
  value: given,
  unit: "MB",
  atMost: 64,
});
report("The same with the puzzle inferred, more memory for each move", {
  value: Math.round((100 * (peakMegabytes(...longest) - given) * 2 ** 20) / MAX_PAIRS) / 100,
  unit: "bytes",
  atMost: 1,
});

const document = solution("--discs", "21", "--json");
report("Checking one JSON document, peak memory", {
  value: peakMegabytes(document, /^Optimal: .* 2097151 moves/),
  unit: "MB",
  baseline: document.length / 2 ** 20,
  of: "its size",
  atMost: 3,
});

const folder = mkdtempSync(join(tmpdir(), "class-"));
const lists = ["text", "short", "csv"].map((format) =>
  solution("--discs", "5", "--format", format),
);
for (let file = 0; file < 300; file++) writeFileSync(join(folder, `${file}.txt`), lists[file % 3]);
report("Checking 300 files of 31 moves", {
  value: msToCheck("", /300 files: 300 optimal/, folder),
  unit: "ms",
  atMost: 1000,
});
rmSync(folder, { recursive: true });
