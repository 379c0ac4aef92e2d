import assert from "node:assert/strict";
import { createReadStream, readFileSync } from "node:fs";
import { withPhone } from "../support/browser.js";
import { begin, CLASS, exportOf, handInLines, importFile, saved } from "../support/classroom.js";
import { median, report } from "./report.js";

const ROUNDS = 5;
const MOVES = 10;
const MB = 1_000_000;

const tablesOf30 = (count) =>
  Array.from({ length: count }, (_, day) =>
    handInLines(30, { day, title: `Week ${day + 1}`, discs: 5 }),
  ).flat();

/** Gives what `measure` finds in a browser that has imported these hand-ins. */
async function withHandIns(handIns, measure) {
  let figure;
  await withPhone(async (tab, tools) => {
    tab.page.setDefaultTimeout(600_000);
    await tab.press("Records");
    if (handIns.length > 0) await importFile(tab, exportOf({ handIns }));
    await saved(tab);
    figure = await measure(tab, tools);
  });
  return figure;
}

/** Run in the page and in its workers. */
function countWrites() {
  const size = (value) => {
    if (typeof value !== "object" || value === null) return new Blob([value ?? ""]).size;
    const parts = () => Object.entries(value).flat();
    return value.byteLength ?? value.size ?? parts().reduce((sum, part) => sum + size(part), 0);
  };
  globalThis.bytesWritten = 0;
  for (const name of ["put", "add"]) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (value, key) {
      bytesWritten += size(value) + size(key);
      return write.call(this, value, key);
    };
  }
}

async function bytesForMove(tab, { site }) {
  const { page } = tab;
  await page.goto(`${site.url}?assignment=classic-5A-5C`);
  await begin(tab, "Ada");
  await saved(tab);
  const threads = [page, ...page.workers()];
  for (const thread of threads) await thread.evaluate(countWrites);
  for (let move = 1; move <= MOVES; move++) {
    await page.keyboard.type(move % 2 ? "12" : "21");
    await tab.sees("[data-stat=moves]", String(move));
    await saved(tab);
  }
  const counts = await Promise.all(threads.map((thread) => thread.evaluate(() => bytesWritten)));
  const bytes = counts.reduce((sum, count) => sum + count);
  assert.ok(bytes > 0, "No write was seen.");
  return bytes / MOVES;
}

report(`web: written for a pupil's move with 3,000 hand-ins stored, mean of ${MOVES}`, {
  value: await withHandIns(tablesOf30(100), bytesForMove),
  unit: "bytes",
  baseline: await withHandIns([], bytesForMove),
  of: "none",
  atMost: 2,
});

/** Run in the page: presses any control, and gives the time from then until the classes are painted. */
async function paintedMs(control) {
  const began = control ? performance.now() : 0;
  control?.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".classes li"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}

async function openingMs(tab, { site }) {
  const { page } = tab;
  const [turned, linked] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(`${site.url}?view=teach&page=checker`);
    await page.locator("textarea").waitFor();
    turned.push(await page.getByRole("radio", { name: "Class" }).evaluate(paintedMs));
    await page.goto(site.url + CLASS);
    linked.push(await page.evaluate(paintedMs));
  }
  return { turned: median(turned), linked: median(linked) };
}

const one = await withHandIns(tablesOf30(1), openingMs);
const hundred = await withHandIns(tablesOf30(100), openingMs);
report("web: opening the class page with 100 tables of 30, median", {
  value: hundred.turned,
  unit: "ms",
  baseline: one.turned,
  of: "one table",
  atMost: 2,
});
report("web: the same by its link, with the start of the game, median", {
  value: hundred.linked,
  unit: "ms",
  baseline: one.linked,
  of: "one table",
});

/** The resident memory of all of a browser's processes. */
async function residentBytes(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const resident = ({ id }) => {
    try {
      return 1024 * /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
    } catch {
      // It has ended since it was listed.
      return 0;
    }
  };
  return processInfo.map(resident).reduce((sum, bytes) => sum + bytes);
}

async function exportEvents(tab, { site, context }) {
  await tab.page.goto(site.url + CLASS);
  await tab.page.locator(".classes li button").tap();
  await tab.page.locator("[data-pupil]").first().waitFor();
  const devtools = await context.browser().newBrowserCDPSession();
  const before = await residentBytes(devtools);
  let peak = before;
  const watch = setInterval(async () => {
    const now = await residentBytes(devtools).catch(() => 0);
    peak = Math.max(peak, now);
  }, 50);
  const path = await Promise.all([
    tab.page.waitForEvent("download").then((file) => file.path()),
    tab.press("Export events as CSV"),
  ])
    .then(([path]) => path)
    .finally(() => clearInterval(watch));
  let [bytes, rows] = [0, 0];
  for await (const piece of createReadStream(path)) {
    bytes += piece.length;
    for (let at = piece.indexOf(10); at >= 0; at = piece.indexOf(10, at + 1)) rows++;
  }
  return { added: peak - before, bytes, rows };
}

for (const count of [40, 56]) {
  const handIns = handInLines(count, { discs: 16, by: "solver" });
  const { added, bytes, rows } = await withHandIns(handIns, exportEvents);
  const what = `the events of ${count} auto-solved 16-disc hand-ins`;
  report(`web: exporting ${what}, peak memory added`, {
    value: added / MB,
    unit: "MB",
    baseline: bytes / MB,
    of: "the file",
    atMost: 3,
  });
  const missing = Math.abs(1 + count * 2 ** 16 - rows);
  report("web: rows missing from that file", { value: missing, unit: "in all", atMost: 0 });
}
