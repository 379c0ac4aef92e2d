/** The daily puzzle: midnight, the streak, sharing, and its name in Records. */
import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";

/** 5 and 6 January 2026, each with its shortest way. */
const MONDAY = { code: "classic-AABC-CBAB", start: "AABC", moves: "AB AC BC BA CB CA BA CB AC AB" };
const TUESDAY = {
  code: "cyclic-CAA-CAC",
  start: "CAA",
  moves: "AB CA BC AB BC AB CA AB CA BC CA BC AB BC",
};

/** In Los Angeles, where the evening is already the next day in UTC. */
const at = (time) => new Date(`2026-01-${time}-08:00`);

function dailyTest(name, body) {
  const run = async (tab, phone) => {
    await tab.page.clock.install({ time: at("05T23:30") });
    await tab.page.reload();
    await tab.press("Puzzles");
    await offers(tab, MONDAY);
    await body(tab, phone);
  };
  const permissions = ["clipboard-read", "clipboard-write"];
  webTest(name, run, { timezoneId: "America/Los_Angeles", locale: "en-US", permissions });
}

const tile = ({ page }) => page.getByRole("button", { name: /^Daily puzzle/ });
const offers = (tab, { code }) => eventually(() => tile(tab).getAttribute("data-code"), code);

async function open(tab, { start }) {
  await tile(tab).tap();
  await tab.shows(start);
}

/** Makes the last moves, and goes on to Puzzles by a reload, which the result must outlast. */
async function finish(tab, { code }, moves) {
  await tab.tap(moves);
  const latest = async () => JSON.parse(await tab.stored("records.json")).records.games.at(-1);
  await eventually(async () => (await latest()).puzzle, code);
  await tab.page.reload();
  await tab.press("Puzzles");
}

async function solve(tab, daily) {
  await open(tab, daily);
  await finish(tab, daily, daily.moves);
}

async function hasStreak(tab, words, week) {
  await tab.sees(".streak b", words);
  await tab.page.getByRole("img", { name: week }).waitFor();
}

dailyTest("the puzzle changes at midnight, and on waking days later", async (tab) => {
  await tab.page.clock.fastForward("31:00");
  await offers(tab, TUESDAY);
  await tab.page.clock.pauseAt(at("06T01:00"));
  await tab.page.clock.setSystemTime(at("07T08:00"));
  await tab.setHidden(false);
  // The page's time goes on only a little with each look, so its timer never comes due.
  await eventually(async () => {
    await tab.page.clock.runFor(20);
    return tile(tab).getAttribute("data-code");
  }, "classic-BAACB-CABBA");
});

dailyTest("one begun before midnight counts for its own day, across a reload", async (tab) => {
  await open(tab, MONDAY);
  await tab.tap(MONDAY.moves.slice(0, 2));
  await tab.saves(`begin ${MONDAY.moves.slice(0, 2)}`);
  await tab.page.clock.fastForward("31:00");
  await tab.page.reload();
  await finish(tab, MONDAY, MONDAY.moves.slice(2));
  await hasStreak(tab, "1 day in a row", /solved on Monday$/);
  await solve(tab, TUESDAY);
  await hasStreak(tab, "2 days in a row", /solved on Monday and Tuesday$/);
  await tab.passesAxe();

  await tab.page.clock.setSystemTime(at("30T12:00"));
  await tab.press("Records");
  await tab.sees("[data-record] th", /^Daily puzzle, Jan 5, 2026/);
  await tab.sees("[data-game] th", /^Daily puzzle, Jan 6, 2026/);
});

dailyTest("yesterday's code mends no streak", async (tab) => {
  await tab.page.clock.fastForward("31:00");
  await offers(tab, TUESDAY);
  await tab.page.getByLabel("Editor").tap();
  await tab.page.getByRole("textbox").fill(MONDAY.code);
  await tab.press("Open");
  await tab.shows(MONDAY.start);
  await finish(tab, MONDAY, MONDAY.moves);
  await hasStreak(tab, "No streak yet", /^None solved/);
});

dailyTest("one that is auto-solved says that it does not count, until it does", async (tab) => {
  await open(tab, MONDAY);
  await tab.page.keyboard.type(".".repeat(10));
  await tab.sees(".result", /^Auto-solved.*does not count for your daily streak/);
  await tab.sees("[aria-live=polite]", /does not count.*Play again\.$/);
  assert.equal(await tab.page.locator(".result .streak").count(), 0);
  await tab.press("Puzzles");
  await eventually(() => tile(tab).textContent(), /Auto-solve does not count/);
  await hasStreak(tab, "No streak yet", /^None solved/);
  assert.equal(await tab.page.getByRole("button", { name: "Share" }).count(), 0);
  await open(tab, MONDAY);
  await tab.tap(MONDAY.moves);
  await hasStreak(tab, "1 day in a row", /solved on Monday$/);
  await tab.press("Puzzles");
  await tile(tab).getByRole("img", { name: "3 of 3 stars" }).waitFor();
});

dailyTest("a result goes to the share sheet, else the clipboard, else by hand", async (tab) => {
  const SHARED =
    /^Tower of Hanoi, daily puzzle for Jan 5, 2026\n⭐⭐⭐ (\d+) moves in [\d:.]+s? \(fewest possible: \1\)\n⬜{6}✅ 1 day in a row$/u;
  const { page } = tab;
  await solve(tab, MONDAY);
  await page.evaluate(() => {
    navigator.share = async ({ text }) => {
      window.offered = text;
      throw new DOMException("The sheet was closed.", "AbortError");
    };
  });
  await tab.press("Share");
  await eventually(() => page.evaluate(() => window.offered), SHARED);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "");

  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await tab.press("Share");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), SHARED);

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tab.press("Copied");
  await eventually(() => page.locator("textarea:focus").inputValue(), SHARED);
  await tab.passesAxe();
});
