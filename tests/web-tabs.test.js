/** What the browser keeps, across tabs, reloads and versions. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const CLOCK = "[data-stat=time]";

const reaches = (tab, time) => tab.sees(CLOCK, (shown) => shown >= time);

async function isNewer(tab) {
  await tab.shows("CBA");
  await tab.isMuted();
}

/** The old tab has a game whose clock is running. The new one plays on, and changes a setting. */
function twoTabsTest(name, body) {
  webTest(name, async (old, { open }) => {
    await old.tap("AC");
    await old.saves("begin AC");
    const newer = await open();
    await newer.shows("CAA");
    await newer.page.keyboard.type("m12");
    await newer.saves("begin AC AB");
    await body(old, newer);
    await isNewer(await open());
  });
}

twoTabsTest("an old tab that idles in view writes nothing", async (old, newer) => {
  await newer.page.close();
  // By then its clock has been due for saving.
  await reaches(old, "00:04");
  await old.saves("begin AC AB");
});

twoTabsTest("an old tab that is closed writes nothing", async (old, newer) => {
  await newer.page.close();
  await old.setHidden(true);
  await old.page.close({ runBeforeUnload: true });
});

twoTabsTest("an old tab that is reloaded has the newer game", async (old) => {
  await old.page.reload();
  await isNewer(old);
});

twoTabsTest("an old tab catches up when its window gets the focus", async (old) => {
  await old.page.evaluate(() => dispatchEvent(new Event("focus")));
  await isNewer(old);
});

webTest("tabs that take turns in view play one game", async (one, { open }) => {
  await one.setHidden(true);
  const other = await open();
  await other.page.keyboard.type("m1312");
  await other.saves("begin AC AB");
  await other.setHidden(true);
  await one.setHidden(false);
  await isNewer(one);
  await one.tap("CB");
  await one.saves("begin AC AB CB");
  await other.setHidden(false);
  await other.shows("BBA");
});

webTest("a move in an old tab keeps the other tab's game and setting", async (old, { open }) => {
  await old.tap("AB");
  await old.saves("begin AB");
  const newer = await open();
  await newer.press("More discs");
  await newer.page.keyboard.type("m13");
  await newer.saves("begin AC");
  await newer.page.close();
  await old.tap("AC");
  await old.saves("begin AB AC");
  await old.page.reload();
  await old.shows("BCA");
  await old.isMuted();
  await old.press("More discs");
  await old.shows("CAAA");
});

webTest("time spent thinking counts after a reload, and after another", async (tab) => {
  await tab.tap("AC");
  // Each comes before the clock is next saved.
  for (const time of ["00:01", "00:02"]) {
    await reaches(tab, time);
    await tab.page.reload();
    const shown = await tab.page.locator(CLOCK).textContent();
    assert.ok(shown >= time, `${shown} after ${time}`);
  }
  await tab.page.keyboard.type(THREE_DISCS.slice(2));
  await tab.wins(7);
  assert.ok(JSON.parse(await tab.stored("records.json")).records.bests[0].timeMs >= 2000);
});

for (const [name, moves, games] of [
  ["version-1", "2", 3],
  ["version-1-bests-only", "0", 0],
  ["version-1-puzzles", "2", 1],
]) {
  webTest(`${name} opens whole, and again once it is migrated`, async (tab) => {
    const opensWhole = async () => {
      await tab.page.reload();
      await tab.press("Play");
      await tab.sees("[data-stat=moves]", moves);
      await tab.press("Records");
      await tab.page.locator("[data-record]").waitFor();
      await eventually(() => tab.page.locator("[data-game]").count(), games);
      assert.equal(await tab.page.locator(".notices").count(), 0);
    };
    const files = ["game.json", "game.json.bak", "records.json", "records.json.bak"];
    for (const file of files) {
      const path = `crates/game/tests/saves/${name}/${file.replace(".bak", "")}`;
      await tab.stored(file, readFileSync(path, "utf8"));
    }
    await opensWhole();
    for (const file of files) await eventually(() => tab.stored(file), /"version":3/);
    await opensWhole();
  });
}
