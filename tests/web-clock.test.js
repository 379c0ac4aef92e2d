/** A best time is the time for which the board was in view, however the page was reloaded. */
import assert from "node:assert/strict";
import { THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { reload } from "./support/classroom.js";

/** Much more at once would be taken for a machine's sleep, which is not counted. */
const THINK_MS = 4000;

/** Puts the clocks forward. Playwright's own would not reach the workers. */
async function think({ page }) {
  const skip = (ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
  };
  for (const thread of [page, ...page.workers()]) await thread.evaluate(skip, THINK_MS);
}

async function openRecords(tab) {
  await tab.press("Records");
  await tab.sees("main", /Your bests/);
}

/** Plays all but the first move. */
async function finish(tab) {
  await tab.press("Play");
  await tab.shows("CAA");
  await tab.page.keyboard.type(THREE_DISCS.slice(2));
  await tab.wins(7);
}

async function bestMs(tab) {
  await openRecords(tab);
  const best = await tab.sees("[data-record] td", /^7 moves [\d.]+s/);
  return 1000 * Number.parseFloat(best.slice("7 moves".length));
}

async function timeOf(act) {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

webTest("the clock stands still after a reload with no board in view", async (tab) => {
  const before = await timeOf(async () => {
    await tab.page.keyboard.type("13");
    await openRecords(tab);
  });
  await reload(tab);
  await tab.sees("main", /Your bests/);
  await think(tab);
  const inView = Math.ceil(before + (await timeOf(() => finish(tab))));
  const best = await bestMs(tab);
  assert.ok(best <= inView, `The best is ${best} ms, of at most ${inView} with the board in view.`);
});

webTest("time thought after a reload outlasts a visit to Records and another", async (tab) => {
  await tab.page.keyboard.type("13");
  await tab.shows("CAA");
  await reload(tab);
  await tab.shows("CAA");
  await think(tab);
  const shown = await tab.sees("[data-stat=time]", (time) => time >= "00:04");
  await openRecords(tab);
  await reload(tab);
  await tab.press("Play");
  const resumed = await tab.page.locator("[data-stat=time]").textContent();
  assert.ok(resumed >= shown, `The clock went back from ${shown} to ${resumed}.`);
  await finish(tab);
  assert.ok((await bestMs(tab)) >= THINK_MS);
});
