/** What comes next: Continue, the accent button after a win, and the pace of a repeat. */
import assert from "node:assert/strict";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

webTest("Puzzles opens on Continue, which follows the player through the chapters", async (tab) => {
  const { page } = tab;
  await tab.press("Puzzles");
  await tab.sees(".continue", /^Gathering 1 .*0 of 120 stars/);
  const [starts, main] = await Promise.all(
    [".starts", "main"].map((selector) => page.locator(selector).boundingBox()),
  );
  await page
    .locator(".starts")
    .getByRole("button", { name: /^Climb/ })
    .waitFor();
  assert.ok(starts.y + starts.height <= main.y + main.height, "the ways to start are all in view");
  await tab.passesAxe();
  await tab.press("Continue");
  await tab.shows("ABA");
  await tab.tap("AB AC BA BC AC");
  await tab.sees(".result .primary", "Next puzzle");
  await page.reload();
  await tab.sees(".result .primary", "Next puzzle");
  await tab.press("Puzzles");
  await tab.sees(".continue", /^Gathering 2 .*3 of 120 stars/);
  await tab.press("Continue");
  await tab.shows("CABA");
});

webTest("Enter repeats a repeat, and the pace stays open once it is asked for", async (tab) => {
  const { page } = tab;
  const win = async (accent) => {
    await tab.shows("AAA");
    await page.keyboard.type(THREE_DISCS);
    await tab.sees(".result .primary", accent);
  };
  await win("Try 4 discs");
  await page.keyboard.press("n");
  await win("Play again");
  assert.equal(await page.locator(".pace").count(), 0);
  await tab.press("Speed and splits");
  await tab.sees(".pace dl", /^Moves a second[\d.,]+Average of 53 to goAverage of 1210 to go$/);
  for (let game = 3; game <= 5; game++) {
    await page.keyboard.press("Enter");
    await win("Play again");
  }
  await tab.sees(".pace dl", /Average of 5\d+\.\d\ds/);
  const name = /^Disc 3 [\d.]+ seconds ([\d.]+ seconds (faster|slower)|Level)$/;
  await page.getByRole("row", { name }).waitFor();
  await tab.passesAxe();
  await page.reload();
  await page.locator(".pace").waitFor();
  await tab.press("Speed and splits");
  await eventually(() => page.locator(".pace").count(), 0);
  await page.reload();
  await page.getByRole("button", { name: "Speed and splits", expanded: false }).waitFor();
});
