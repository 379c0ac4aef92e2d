import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { built, run } from "../../scripts/lib/run.js";
import { median, report } from "./report.js";

run("cargo", ["build", "--quiet", "--release", "--package", "hanoi"]);
const hanoi = built("release", "hanoi");

const solution = (...options) =>
  execFileSync(hanoi, ["solve", ...options], { maxBuffer: Infinity });

/** The time that a whole process takes to check the moves that are piped to it. */
function msToCheck(input, verdict) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    assert.match(spawnSync(hanoi, ["check", "-"], { input, encoding: "utf8" }).stdout, verdict);
    return performance.now() - start;
  });
  return median(times);
}

report("Checking a million moves as sentences", {
  value: msToCheck(solution("--discs", "20"), /^Optimal: 1048575 moves/),
  unit: "ms",
  atMost: 1000,
});

// Ten million sentences would pass the limit of 256 MB.
const pairs = solution("--discs", "24", "--format", "short");
const msForPairs = (moves) =>
  msToCheck(pairs.subarray(0, moves * "AC\n".length), new RegExp(`^Unfinished: ${moves} moves`));
report("Checking ten million moves as pairs of letters", {
  value: msForPairs(10e6),
  unit: "ms",
  baseline: msForPairs(1e6),
  of: "one million",
  atMost: 15,
});
