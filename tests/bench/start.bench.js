import assert from "node:assert/strict";
import { App } from "../support/app.js";
import { withApp } from "./measure.js";
import { median, percentile, report } from "./report.js";
import { withDeepPuzzles, withResults } from "./stores.js";

/** From asking for the process to the page's first frame with a board in it. */
async function startMs(app) {
  const playable = () =>
    performance.timeOrigin + performance.getEntriesByName("playable")[0].startTime;
  // A store that was refused would be quick to open.
  assert.equal(await app.count(".notices"), 0);
  return (await app.run(playable)) - app.launchedAt;
}

const kinds = [
  () => new App(process.env.HANOI_EMPTY_SHELL),
  () => new App(),
  await withResults(10_000),
  await withDeepPuzzles(20),
];
// They take turns, so that a busy spell slows them all alike.
const times = kinds.map(() => []);
for (let round = 0; round < 45; round++) {
  for (const [kind, make] of kinds.entries()) times[kind].push(await withApp(startMs, make()));
}
const [emptyPage, emptyStore, results, puzzles] = times;

for (const [name, starts, baseline, of, atMost] of [
  ["start to playable", emptyStore, emptyPage, "an empty page", 1.3],
  ["start with 10,000 results", results, emptyStore, "an empty store", 1.2],
  ["start with 20 four-peg puzzles of 12 discs", puzzles, emptyStore, "an empty store", 1.2],
]) {
  const value = median(starts);
  report(`${name}, median`, { value, unit: "ms", baseline: median(baseline), of, atMost });
}

// A stall in the shell would slow the empty page as much, so it is sought in the spread.
report("start to playable, 80th percentile", {
  value: percentile(emptyStore, 0.8),
  unit: "ms",
  baseline: Math.min(...emptyStore),
  of: "the fastest",
  atMost: 1.8,
});
