import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { withPhone } from "../support/browser.js";
import { choose, marks, model, openExercise, student, write } from "../support/workshop.js";
import { median, report } from "./report.js";

const ROUNDS = 5;
const RIGHT = model("tower");

/** The same cases, with a tracer that keeps each line and call, as any stepper must. */
const TRACED = `${RIGHT}
import itertools, sys
def run():
    events = []
    def trace(frame, event, _):
        events.append((event, frame.f_lineno, dict(frame.f_locals) if event == "call" else None))
        return trace
    global move
    move = lambda *step: events.append(step)
    sys.settrace(trace)
    for n in range(1, 7):
        for pegs in itertools.permutations("ABC"):
            tower(n, *pegs)
    sys.settrace(None)
`;

async function bare({ page }, site) {
  await page.route(/\/bare\//, (route) => {
    const name = route.request().url().split("/bare/")[1];
    return route.fulfill(
      name ? { path: `node_modules/pyodide/${name}` } : { contentType: "text/html" },
    );
  });
  await page.goto(`${site.url}bare/`);
  return page.evaluate(async (code) => {
    const begun = performance.now();
    const python = await (await import("./pyodide.mjs")).loadPyodide();
    const start = performance.now() - begun;
    python.runPython(code);
    const runs = Array.from({ length: 5 }, () => {
      const begun = performance.now();
      python.runPython("run()");
      return performance.now() - begun;
    });
    return { start, runs };
  }, TRACED);
}

/** Run in the page: from a press of Run to the verdict. */
async function verdictMs() {
  const seen = (isThere) =>
    new Promise((resolve) => {
      const look = () => !!document.querySelector("[data-verdict=passed]") === isThere && resolve();
      new MutationObserver(look).observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
      });
      look();
    });
  const begun = performance.now();
  document.querySelector(".bench-bar button").click();
  await seen(false);
  await seen(true);
  return performance.now() - begun;
}

const times = { start: [], traced: [], first: [], later: [] };
for (let round = 0; round < ROUNDS; round++) {
  await withPhone(
    async (tab, { site }) => {
      const { start, runs } = await bare(tab, site);
      times.start.push(start);
      times.traced.push(...runs);
    },
    { serviceWorkers: "block" },
  );
  await withPhone(async (tab, { site }) => {
    await openExercise(tab, site, "tower");
    await write(tab, RIGHT);
    times.first.push(await tab.page.evaluate(verdictMs));
    for (let run = 0; run < 3; run++) {
      // A student reads the verdict first.
      await pause(2000);
      times.later.push(await tab.page.evaluate(verdictMs));
    }
  });
}
const [start, traced, first, later] = Object.values(times).map(median);
report("First Run", {
  value: first,
  unit: "ms",
  baseline: start,
  of: "Pyodide's own start",
  atMost: 1.3,
});
report("Later Runs", { value: later, unit: "ms", baseline: traced, of: "bare tracing", atMost: 3 });
report("The same", { value: later, unit: "ms", atMost: 500 });

/** Of all the browser's processes. */
async function megabytes(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()]);
  return String(sizes)
    .trim()
    .split(/\s+/)
    .reduce((sum, size) => sum + size / 1024, 0);
}

async function marking(count) {
  const names = [
    "right.py",
    "first-call-wrong.py",
    "right-with-a-main.py",
    "no-base-case.py",
    "endless-loop.py",
    "goes-the-long-way.py",
  ];
  const files = Array.from({ length: count }, (_, at) => [
    `${at}.py`,
    student(names[at % names.length]),
  ]);
  const figures = { peak: 0 };
  await withPhone(async (tab, { site, context }) => {
    await tab.page.goto(`${site.url}?page=checker`);
    const begun = performance.now();
    await choose(tab, Object.fromEntries(files));
    const done = marks(tab).then((rows) =>
      Object.assign(figures, { rows, seconds: (performance.now() - begun) / 1000 }),
    );
    while (!(await Promise.race([done, pause(500)])))
      figures.peak = Math.max(figures.peak, await megabytes(context));
  });
  assert.equal(
    Object.values(figures.rows).filter((row) => row.startsWith("passed")).length,
    count / 3,
  );
  return figures;
}

const [few, many] = [await marking(12), await marking(120)];
report("Marking 120 files", { value: many.seconds, unit: "s", atMost: 60 });
report("The same", {
  value: many.seconds,
  unit: "s",
  baseline: few.seconds,
  of: "12 files",
  atMost: 12,
});
report("Its peak memory", {
  value: many.peak,
  unit: "MB",
  baseline: few.peak,
  of: "12 files",
  atMost: 1.25,
});
