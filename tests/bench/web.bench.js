import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { eventually } from "../support/app.js";
import { withPhone } from "../support/browser.js";
import { keyLatenciesMs } from "./measure.js";
import { median, report } from "./report.js";

const ROUNDS = 7;
const DEEP = "noAD4-12A-12D";

const paintedMs = (latencies) => median(latencies.map(({ painted }) => painted));

/** After a reload the solver's table is gone, so a hint takes a deep search. */
async function keysDuringAndAfterSearch(tab) {
  const { page } = tab;
  await page.reload();
  await tab.shows("A".repeat(12));
  const worker = await eventually(() => page.workers().find((each) => each.url().includes("jobs")));
  await tab.press("Hint");
  await pause(50);
  const app = { run: (script) => page.evaluate(script), keys: (key) => page.keyboard.press(key) };
  // A worker answers only once its search is over.
  const [over, keys] = await Promise.all([
    worker.evaluate(() => Date.now()),
    keyLatenciesMs(app, "1".repeat(10)),
  ]);
  return [
    keys.filter(({ at }) => at < over),
    keys.filter(({ at, painted }) => at - painted > over),
  ];
}

await withPhone(async (tab, { site }) => {
  await tab.page.goto(`${site.url}?puzzle=${DEEP}`);
  await tab.shows("A".repeat(12));
  await tab.page.keyboard.type("11");
  await tab.saves("begin");
  const [searching, idle] = [[], []];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const [during, after] = await keysDuringAndAfterSearch(tab);
    searching.push(...during);
    idle.push(...after);
  }
  assert.ok(searching.length >= ROUNDS, "Too few keys were painted while a search was running.");
  report("web: key to frame during a deep search, median", {
    value: paintedMs(searching),
    unit: "ms",
    baseline: paintedMs(idle),
    of: "idle",
    atMost: 2,
  });
});

/** Run in the page, so that the driver's own delays are not counted: each control is pressed in
 * the first frame that offers it. */
async function chooseFourPegsMs() {
  const frame = () => new Promise(requestAnimationFrame);
  const offered = async (selector) => {
    do await frame();
    while (!document.querySelector(selector));
    return document.querySelector(selector);
  };
  const four = await offered("dialog label:last-of-type input");
  const began = performance.now();
  four.click();
  (await offered("[aria-label='A to D']")).click();
  await offered("[aria-label='A to D'][aria-checked=false]");
  (await offered("dialog .primary:not([aria-disabled=true])")).click();
  await offered("body:not(:has(dialog)) [data-peg=D]");
  await frame();
  return performance.now() - began;
}

const times = [];
for (let round = 0; round < ROUNDS; round++) {
  await withPhone(async (tab) => {
    await tab.press("Rules: Classic");
    await tab.page.getByRole("button", { name: /^Forbidden/ }).tap();
    await tab.sees(".verdict", /^3 discs/);
    times.push(await tab.page.evaluate(chooseFourPegsMs));
    await tab.tap("AD");
    await tab.saves("begin refused:AD");
  });
}
report("web: choosing four pegs with a forbidden move, until playable, median", {
  value: median(times),
  unit: "ms",
  atMost: 300,
});

/** A first visit on a slow phone and a slow line: the times of the first paint and of the board. */
async function coldStartMs(browser, url) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await page.goto(url, { waitUntil: "commit" });
  const timeOf = (name) => performance.getEntriesByName(name)[0]?.startTime;
  const times = [];
  for (const name of ["first-contentful-paint", "playable"])
    times.push(await (await page.waitForFunction(timeOf, name, { polling: 250 })).jsonValue());
  await context.close();
  return times;
}

await withPhone(async (tab, { site, context }) => {
  await tab.page.close();
  const starts = async () => {
    const all = [];
    for (let round = 0; round < ROUNDS; round++)
      all.push(await coldStartMs(context.browser(), site.url));
    return [0, 1].map((index) => median(all.map((times) => times[index])));
  };
  const [, uncompressed] = await starts();
  const packed = {};
  site.edit = (name, content) => (packed[name] ??= gzipSync(content));
  site.headers = { "content-encoding": "gzip" };
  const [loading, playable] = await starts();
  report("web: cold start to a sign of loading", { value: loading, unit: "ms", atMost: 1000 });
  report("web: cold start to playable", { value: playable, unit: "ms", atMost: 3500 });
  report("web: the same from a host that does not compress", { value: uncompressed, unit: "ms" });
});
