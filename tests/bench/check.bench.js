import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { built, run } from "../../scripts/lib/run.js";
import { median, report } from "./report.js";

run("cargo", ["build", "--quiet", "--release", "--package", "hanoi"]);
const hanoi = built("release", "hanoi");

/** The time that a whole process takes, for each million moves piped to it. */
function msPerMillion(discs) {
  const solve = ["solve", "--discs", `${discs}`];
  const input = execFileSync(hanoi, solve, { maxBuffer: Infinity });
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    assert.match(execFileSync(hanoi, ["check", "-"], { input, encoding: "utf8" }), /^Optimal/);
    return performance.now() - start;
  });
  return median(times) / (2 ** discs / 1e6);
}

const baseline = msPerMillion(20);
report("Checking a million moves", { value: baseline, unit: "ms", atMost: 1000 });
report("Checking 8 million moves, per million", {
  value: msPerMillion(23),
  unit: "ms",
  baseline,
  of: "the first million",
  atMost: 1.5,
});
