import assert from "node:assert/strict";
import { eventually, SLIPPED, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

/** Plays a game by these keys, and starts the next. */
async function play(tab, keys, games) {
  await tab.page.keyboard.type(keys);
  const stored = async () => JSON.parse(await tab.stored("records.json")).records.games.length;
  await eventually(stored, games);
  await tab.press("Play again");
  await tab.shows("AAA");
}

webTest(
  "Records gives the best, the mean and the trend, and no stars to a game with help",
  async (tab) => {
    await play(tab, SLIPPED, 1);
    await play(tab, THREE_DISCS, 2);
    await play(tab, `h${THREE_DISCS}`, 3);
    await tab.press("Records");
    await tab.sees("[data-record] td", /^7 moves \d+\.\d\ds/);
    await tab.sees("[data-record] td + td", /^8 moves .* 2 games so far Fewer moves lately$/);
    await tab.sees("[data-game='3'] td:last-child", "With help");
    assert.equal(await tab.page.locator("[data-game] .stars").count(), 2);
    const overflow = (main) => main.scrollWidth - main.clientWidth;
    assert.equal(await tab.page.locator("main").evaluate(overflow), 0);
    await tab.passesAxe();
  },
  { viewport: { width: 320, height: 568 } },
);
