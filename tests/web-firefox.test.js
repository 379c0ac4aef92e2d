/** The web build's main paths, in a second engine. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, SLIPPED, THREE_DISCS } from "./support/app.js";
import { DEEP, FROM_DISK } from "./support/files.js";
import { DOWNLOADS, firefoxTest } from "./support/firefox.js";

firefoxTest("a game is played by drag, click and key, with sound, and reviewed", async (tab) => {
  const { page } = tab;
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.pitch ??= Math.round(this.frequency.value);
      start.call(this, at);
    };
  });
  await page.hover("[data-peg=A]");
  await page.mouse.down();
  await page.hover("[data-peg=B]");
  await page.mouse.up();
  await tab.shows("BAA");
  await eventually(() => page.evaluate("pitch"), 1047);
  for (const peg of "BC") await page.click(`[data-peg=${peg}]`);
  await tab.shows("CAA");
  await tab.sees("[aria-live=polite]", "Disc 1, B to C.");
  await page.keyboard.type(SLIPPED.slice(4));
  await tab.sees(".result .summary", /^Solved in 9 moves,/);
  await tab.press("Review");
  await page.waitForSelector(".review");
});

firefoxTest("after one visit it reloads offline, where the player was", async (tab, { site }) => {
  await eventually(() => tab.page.evaluate(() => !!navigator.serviceWorker.controller));
  await tab.page.keyboard.type("13");
  await tab.saves("begin AC");
  site.close();
  await tab.page.reload();
  await tab.shows("CAA");
  await tab.press("Hint");
  await tab.sees(".message", "Hint: move disc 2 from A to B.");
  await tab.press("Learn");
  await tab.press("Lesson");
  await tab.press("Step forward");
  await tab.sees(".message", /disc 1 goes from A to B/);
});

firefoxTest("records are shared by tabs, exported and imported", async (first, { open }) => {
  await first.page.keyboard.type(THREE_DISCS);
  await first.sees(".result .summary", /^Solved in 7 moves,/);
  await first.press("Records");
  await first.sees(".eviction", /may delete your games/);

  const tab = await open();
  await tab.press("Records");
  await tab.sees("[data-record] td", /^7 moves/);
  await tab.press("Export everything");
  const file = join(DOWNLOADS, "tower-of-hanoi.json");
  await eventually(() => JSON.parse(readFileSync(file, "utf8")));
  await tab.press("Clear records");
  await tab.sees(".outcome", "Records cleared.");
  // With no screen, the file dialog would cancel itself.
  await tab.page.evaluate(() =>
    addEventListener("click", (event) => event.target.type === "file" && event.preventDefault()),
  );
  await tab.press("Import");
  await (await tab.page.waitForSelector("input[type=file]")).uploadFile(file);
  await tab.sees("dialog li", "It adds 1 finished game to your records.");
  await tab.press("Import");
  await tab.sees(".outcome", "Imported 1 game and 1 new best.");
});

firefoxTest("a link's four pegs are searched in the second worker", async (tab, { site }) => {
  await tab.page.goto(`${site.url}?puzzle=reve-DAA-DDD`);
  await tab.shows("DAA");
  await tab.press("Auto-solve");
  await tab.sees(".result", /^Auto-solvedThat took 5 moves/);
});

firefoxTest("Back closes a dialog, and then leaves the view", async (tab) => {
  const back = () => tab.page.evaluate(() => history.back());
  await tab.press("Records");
  await tab.press("Settings");
  await eventually(() => tab.page.evaluate(() => history.state?.dialog), "settings");
  await back();
  await eventually(() => tab.page.$("dialog"), null);
  await tab.sees("nav [aria-current]", "Records");
  await back();
  await tab.shows("AAA");
});

firefoxTest("a program is run by Python", async (tab, { site }) => {
  const { page } = tab;
  await page.goto(`${site.url}?exercise=tower`);
  await (await page.waitForSelector(".cm-line:nth-child(2)")).click();
  await page.keyboard.press("End");
  await page.keyboard.type("; move(n, src, dst)");
  await tab.press("Run");
  const verdict = await page.waitForSelector("[data-verdict]", { timeout: 90_000 });
  const words = await verdict.evaluate((element) => element.textContent);
  assert.match(words, /^It fails with 2 discs\. Line 2 moves disc 2 from under disc 1\./);
});

firefoxTest(
  "the one file plays from a disk, keeps its saves, and has deep hints and Python",
  async (_, { open }) => {
    const tab = await open(FROM_DISK);
    await tab.page.keyboard.type("12");
    await tab.saves("begin AB");
    await tab.page.goto(FROM_DISK);
    await tab.shows("BAA");
    await tab.page.goto(FROM_DISK + DEEP);
    await tab.shows("ABDDDDDD");
    await tab.press("Hint");
    await tab.sees(".message", /disc 2 from B to D/i);
    await tab.page.goto(`${FROM_DISK}?exercise=tower`);
    await tab.page.waitForSelector(".cm-line");
    await tab.press("Run");
    await tab.page.waitForSelector("[data-verdict=failed]", { timeout: 90_000 });
  },
);
