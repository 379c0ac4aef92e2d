import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { withPhone } from "../support/browser.js";
import { keyLatenciesMs } from "./measure.js";
import { median, report } from "./report.js";

const ROUNDS = 7;
const DEEP = "noAD4-12A-12D";

/** After a reload the solver's table is gone, so a hint takes a deep search. */
async function paintedMs(tab, withSearch) {
  const { page } = tab;
  await page.reload();
  await tab.shows("A".repeat(12));
  if (withSearch) await tab.press("Hint");
  await pause(300);
  const app = { run: (script) => page.evaluate(script), keys: (key) => page.keyboard.press(key) };
  const latencies = await keyLatenciesMs(app, "1111");
  if (withSearch) {
    // A worker answers only once its search is over.
    const thinker = page.workers().find((worker) => worker.url().includes("thinker"));
    const answer = thinker.evaluate(() => "over");
    assert.equal(await Promise.race([answer, pause(100, "searching")]), "searching");
    await answer;
  }
  return latencies.map(({ painted }) => painted);
}

await withPhone(async (tab, { site }) => {
  await tab.page.goto(`${site.url}?puzzle=${DEEP}`);
  await tab.shows("A".repeat(12));
  await tab.page.keyboard.type("11");
  await tab.saves("begin");
  const [searching, idle] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    idle.push(...(await paintedMs(tab, false)));
    searching.push(...(await paintedMs(tab, true)));
  }
  report("web: key to frame during a deep search, median", {
    value: median(searching),
    unit: "ms",
    baseline: median(idle),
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
