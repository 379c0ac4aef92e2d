/** The board gets the room, and the controls give way. */
import assert from "node:assert/strict";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { begin, button } from "./support/classroom.js";
import { messagesOf, SOURCES } from "./support/messages.js";

const BAR = ["Settings", "Rules: Classic", "Fewer discs", "More discs"];
const ROW = ["Undo", "Restart", "Hint", "Auto-solve", "More"];

/** The names of the controls in view, but for the tabs and the pegs. */
const offers = ({ page }, scope, expected) =>
  eventually(
    () =>
      page.$$eval(`${scope} :is(button, input, select, summary):not(.peg, .tabs *)`, (all) =>
        all
          .filter((each) => each.checkVisibility())
          .map((each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent),
      ),
    expected,
  );

const boxOf = ({ page }, selector) => page.locator(selector).first().boundingBox();

/** Returns the height of a peg's control, which neither a hint nor the transport may change. */
async function steadyHeight(tab) {
  const before = await boxOf(tab, ".peg");
  for (const [key, sign] of [
    ["h", ".arrow"],
    [".", ".playback"],
  ]) {
    await tab.page.keyboard.press(key);
    await tab.page.locator(sign).waitFor();
    assert.deepEqual(await boxOf(tab, ".peg"), before, sign);
  }
  return before.height;
}

webTest("a phone has eleven controls, and the rest under More", async (tab) => {
  await offers(tab, "body", [...BAR, "Start the course", "Dismiss", ...ROW]);
  await tab.press("Hint");
  await offers(tab, ".news", ["Why?"]);
  await tab.tap("AC");
  await offers(tab, ".news", []);
  await tab.press("Undo");
  await tab.press("More");
  const extras = ["Nudge", "Redo", "Move history", "Mute", "How to play", "Type a move"];
  await offers(tab, "dialog", ["Close", ...extras]);
  await tab.passesAxe();
  await tab.press("Redo");
  await tab.shows("CAA");
  await tab.page.getByLabel("Type a move").fill("a c");
  await tab.page.keyboard.press("Enter");
  await tab.sees("dialog .refusal", /^Disc 2 is too big/);
  await tab.page.keyboard.press("Escape");

  // One dialog leads to another, and the focus comes back to where it began.
  await button(tab, "More").press("Enter");
  await button(tab, "Move history").press("Enter");
  await tab.sees("dialog h2", "Move history");
  await tab.page.keyboard.press("Escape");
  await tab.focusIs("More");

  await tab.page.keyboard.type(THREE_DISCS.slice(2));
  await tab.wins(7);
  await tab.press("Mute");
  await tab.isMuted();
});

webTest("a phone's board has half the screen, and keeps its place", async (tab, { site }) => {
  assert.ok((await boxOf(tab, ".disc")).height >= 38);
  assert.ok((await steadyHeight(tab)) >= 320);
  await tab.page.goto(`${site.url}?puzzle=reve-ABCDAB-6D`);
  await tab.shows("ABCDAB");
  assert.ok((await steadyHeight(tab)) >= 320);

  await tab.page.goto(`${site.url}?assignment=classic-3A-3C,classic-4A-4C`);
  await begin(tab, "Ada");
  await offers(tab, ".controls", ROW);
  assert.ok((await steadyHeight(tab)) >= 320);

  await tab.page.goto(`${site.url}?assignment=classic-3A-3C&help=no&undo=no`);
  await begin(tab, "Bo");
  await offers(tab, ".controls", ["Restart", "Next puzzle", "More"]);
  await tab.press("More");
  await offers(tab, "dialog", ["Close", "Mute", "How to play", "Type a move"]);
});

webTest(
  "a desktop shows every control, and its board keeps its place",
  async (tab) => {
    const helpers = ["Auto-solve", "Nudge", "Hint", "Why?"];
    await offers(tab, ".controls", ["Undo", "Redo", "Restart", ...helpers]);
    await offers(tab, ".tools", ["Mute", "Settings", "How to play"]);
    await steadyHeight(tab);
  },
  { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false },
);

webTest(
  "the five views and the row of controls fit 320 px in every language",
  async (tab, { site }) => {
    for (const tag of Object.keys(SOURCES)) {
      const t = messagesOf(tag);
      await tab.page.goto(`${site.url}?lang=${tag}`);
      const views = ["play", "puzzles", "learn", "teach", "records"];
      const names = views.map((name) => t("app-view", { name }));
      await eventually(() => tab.page.locator(".tabs button").allTextContents(), names);
      const fits = (buttons) =>
        buttons.every((each) => {
          const { top, left, right, width } = each.getBoundingClientRect();
          const inRow = top === buttons[0].getBoundingClientRect().top;
          return inRow && left >= 0 && right <= 320.5 && width >= 44;
        });
      for (const row of [".tabs button", ".controls button"])
        assert.ok(await tab.page.$$eval(row, fits), `${tag}: ${row}`);
    }
  },
  { viewport: { width: 320, height: 568 } },
);

webTest("the badge cuts no word short, on the narrowest phone or tablet", async (tab, { site }) => {
  const cut = (labels) =>
    labels
      .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth)
      .map((each) => each.textContent);
  for (const tag of ["es", "pt-BR", "ru"]) {
    await tab.page.goto(`${site.url}?puzzle=classic-10A-10C&lang=${tag}`);
    await tab.shows("A".repeat(10));
    await tab.page.keyboard.press("h");
    await tab.page.locator(".top-bar .badge").waitFor();
    for (const [width, layout] of [
      [320, "upright"],
      [680, "medium"],
    ]) {
      await tab.page.setViewportSize({ width, height: 900 });
      await tab.page.locator(`[data-layout~=${layout}]`).waitFor();
      await eventually(() => tab.page.$$eval(".top-bar :is(dt, .badge)", cut), []);
    }
  }
});
