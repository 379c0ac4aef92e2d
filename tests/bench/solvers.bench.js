import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { built, output, ROOT, run } from "../../scripts/lib/run.js";
import { median, report } from "./report.js";

const RUNS = 5;

/** Four-peg starts within three moves of the tower on A, as the pegs of their smallest discs. */
const OPENINGS = ["B", "D", "CB", "DBC"];

function compile(name) {
  const program = built("release", `bench-${name}`);
  run("cc", ["-O2", "-o", program, `tests/bench/solvers/${name}.c`]);
  return program;
}

run("cargo", ["build", "--quiet", "--release", "--package", "hanoi"]);
const hanoi = built("release", "hanoi");
const [measure, recursive, breadthFirst] = ["measure", "recursive", "breadth-first"].map(compile);

/** One whole process. */
function once(command, stdout = "pipe") {
  const options = { cwd: ROOT, encoding: "utf8", stdio: ["ignore", stdout, "pipe"] };
  const result = spawnSync(measure, command, options);
  assert.equal(result.status, 0, `${command.join(" ")}: ${result.stderr}`);
  const [ms, kilobytes] = result.stderr.split(" ").map(Number);
  return { ms, megabytes: kilobytes / 1024, text: result.stdout };
}

const repeat = (action, runs = RUNS) => Array.from({ length: runs }, action);
const medianMs = (runs) => median(runs.map(({ ms }) => ms));
const peak = (runs) => Math.max(...runs.map(({ megabytes }) => megabytes));

/** Returns the microseconds that the C program takes for a move. */
function listing() {
  const ours = (discs) => [hanoi, "solve", "--discs", `${discs}`, "--format", "short"];
  assert.equal(once(ours(16)).text, once([recursive, "16"]).text);
  const pairs = repeat(() => [once(ours(27), "ignore"), once([recursive, "27"], "ignore")]);
  const [runs, baseline] = [pairs.map(([run]) => run), medianMs(pairs.map(([, run]) => run))];
  const value = medianMs(runs);
  report("Listing 27 discs", { value, unit: "ms", baseline, of: "recursive C", atMost: 1 });
  report("Listing 27 discs, memory", { value: peak(runs), unit: "MB", atMost: 32 });
  return (baseline * 1000) / 2 ** 27;
}

function threePegs(microsecondsPerMove) {
  const command = ["bench", "--quiet", "--package", "hanoi-core", "--bench", "three_pegs"];
  const figures = output("cargo", command) ?? assert.fail(`cargo ${command.join(" ")} failed`);
  for (const [question, value] of Object.entries(JSON.parse(figures))) {
    const moves = Math.round(value / microsecondsPerMove);
    const name = `Three pegs, 64 discs, ${question} (recursive C writes ${moves} moves meanwhile)`;
    report(name, { value, unit: "µs", atMost: 50 });
  }
}

/** The opening that takes us longest. */
function slowestHint(discs) {
  const hints = OPENINGS.map((opening) => {
    const start = opening.padEnd(discs, "A");
    const runs = repeat(() => once([hanoi, "hint", "--pegs", "4", "--from", start, "--json"]));
    const { distance } = JSON.parse(runs[0].text);
    return { start, distance, ms: medianMs(runs), megabytes: peak(runs) };
  });
  const slowest = hints.reduce((a, b) => (a.ms > b.ms ? a : b));
  return { ...slowest, megabytes: peak(hints) };
}

function searchMs({ start, distance }, count) {
  const runs = repeat(() => once([breadthFirst, start]), count);
  assert.equal(runs[0].text.trim(), distance, `the distance from ${start}`);
  return medianMs(runs);
}

function reves() {
  const [twelve, fourteen, sixteen] = [12, 14, 16].map(slowestHint);
  const searchOfTwelve = searchMs(twelve, 3);
  for (const [{ start, ms }, baseline, of, atMost] of [
    [twelve, searchOfTwelve, "breadth-first search", 1 / 50],
    [fourteen, searchMs(fourteen, 1), "breadth-first search", 1 / 500],
    [sixteen, searchOfTwelve, "breadth-first search of 12", 1],
  ]) {
    report(`Reve's hint, ${start.length} discs`, { value: ms, unit: "ms", baseline, of, atMost });
  }
  report("Reve's hint, 16 discs, memory", { value: sixteen.megabytes, unit: "MB", atMost: 128 });
}

threePegs(listing());
reves();
