import assert from "node:assert/strict";
import { output } from "../../scripts/lib/run.js";
import { report } from "./report.js";

const command = ["bench", "--quiet", "--package", "hanoi-game", "--bench", "storage"];
const figures = JSON.parse(
  output("cargo", command) ?? assert.fail(`cargo ${command.join(" ")} failed`),
);

for (const [name, [value, baseline], unit, of, atMost] of [
  ["written for a move, with 20 long games set aside", figures.move, "bytes", "none", 2],
  ["written for a result at 10,000 results, mean of 200", figures.result, "bytes", "at 1,000", 2],
  ["importing 100,000 bests, median", figures.import, "ms", "10,000", 15],
]) {
  report(name, { value, unit, baseline, of, atMost });
}
const [value, baseline] = figures.class;
report("marking 300 hand-ins, median", { value, unit: "ms", atMost: 1000 });
report("marking 300 hand-ins", { value, unit: "ms", baseline, of: "30", atMost: 15 });
const [ms, megabytes] = figures.refusal;
report("refusing 96 MB of JSON that is no export", { value: ms, unit: "ms", atMost: 1000 });
report("refusing it, peak memory", { value: megabytes, unit: "MB", atMost: 300 });
