/** Views that are fetched when first shown, on a connection that has dropped. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const NEWS = /could not be loaded/;

/** Nothing can be fetched once the game is playable, and no service worker has kept a copy. */
function droppedTest(name, body) {
  const run = async (tab, { site, errors }) => {
    site.unreachable = /./;
    // Older Chromium remembers a failed import, so the addresses already tried go on failing.
    const mend = () => Object.assign(site, { unreachable: /\.(js|css)$/ });
    await body(tab, mend);
    // The page reports each failure, and should report nothing else.
    for (const error of errors.splice(0)) assert.match(error, /^Failed to fetch dynamically/);
  };
  webTest(name, run, { serviceWorkers: "block" });
}

for (const [view, content] of [
  ["Learn", ".course"],
  ["Puzzles", ".tiles"],
  ["Teach", ".collector"],
]) {
  droppedTest(`${view} says that it is not loaded, and loads on another try`, async (tab, mend) => {
    await tab.press(view);
    await tab.sees("main p", NEWS);
    await tab.sees("[aria-live=polite]", NEWS);
    await tab.passesAxe();

    await tab.press("Play");
    await tab.tap("AC");
    await tab.shows("CAA");

    await tab.press(view);
    await tab.focusIs("Not loaded");
    await tab.page.keyboard.press("Tab");
    await tab.focusIs("Try again");
    mend();
    await tab.page.keyboard.press("Enter");
    await tab.page.locator(content).first().waitFor();
    await tab.page.locator("main :focus").waitFor();
  });
}

droppedTest("a dialog says so each time that it fails, and then opens", async (tab, mend) => {
  await tab.page.keyboard.type(THREE_DISCS);
  await tab.press("Review");
  await tab.sees("dialog [aria-live=polite]", NEWS);
  await tab.focusIs("Try again");
  await tab.page.locator("dialog [aria-live=polite] p").evaluate((said) => said.remove());
  await tab.page.keyboard.press("Enter");
  await tab.sees("dialog [aria-live=polite]", NEWS);
  mend();
  await tab.page.keyboard.press("Enter");
  await tab.sees("dialog .review", /^No slips/);
  await tab.page.locator("dialog :focus").waitFor();
});

droppedTest(
  "the map fails and loads inside its sheet, which keeps the focus",
  async (tab, mend) => {
    await tab.press("Move history");
    await tab.page.locator("summary").press("Enter");
    await tab.sees("dialog [aria-live=polite]", NEWS);
    mend();
    await tab.page.getByRole("button", { name: "Try again" }).press("Enter");
    await tab.page.getByRole("img", { name: /^A map of every position/ }).waitFor();
    await tab.focusIs("Map");
  },
);

webTest(
  "a link's lesson is announced in its own words, however late Learn arrives",
  async (tab, { site }) => {
    const asked = new Promise((resolve) => tab.page.route(/Learn-.*\.js$/, resolve));
    await tab.page.goto(`${site.url}?learn=recursive&puzzle=classic-40A-40C&move=0`);
    // The address is tidied once the game has opened the lesson.
    await tab.page.waitForURL((url) => !url.search.endsWith("move=0"));
    await (await asked).continue();
    await tab.sees("[aria-live=polite]", /40 discs: 1,099,511,627,775 moves\.$/);
  },
  { serviceWorkers: "block" },
);

test("nothing that comes before Play uses a message that comes after it", () => {
  const early = readdirSync("target/web/assets").filter((name) => /^(page|shared)-/.test(name));
  const code = early.map((name) => readFileSync(`target/web/assets/${name}`, "utf8")).join();
  const folder = readdirSync("target/web/languages/en").filter((name) => name.endsWith(".txt"));
  const texts = folder.map((name) => readFileSync(`target/web/languages/en/${name}`, "utf8"));
  const isUsed = (id) => new RegExp(`\\(["'\`]${id}["'\`][,)]`).test(code);
  const used = texts.map((text) => text.match(/^[\w-]+(?= =)/gm).filter(isUsed));
  const first = texts.findIndex((text) => /^app-title =/m.test(text));
  assert.ok(used[first].includes("app-title"));
  assert.deepEqual(used[1 - first], []);
});
