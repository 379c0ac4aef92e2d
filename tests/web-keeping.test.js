/** No ordinary action costs the player a game or a record. */
import assert from "node:assert/strict";
import { eventually, SLIPPED, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const EXPORT = "crates/game/tests/saves/version-1/export.json";

const hasGames = (tab, count) => eventually(() => tab.page.locator("[data-game]").count(), count);

async function win(tab, keys) {
  await tab.page.keyboard.type(keys);
  await tab.press("Play again");
}

async function offerImport(tab) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Import")]);
  await chooser.setFiles(EXPORT);
  await tab.sees("dialog h2", "Import this file?");
}

webTest("stepping back and forward follows the player's own moves", async (tab) => {
  await tab.page.keyboard.type("122312,,.,,");
  await tab.shows("AAA");
  await tab.holdKey(".", 8);
  await tab.shows("CBA");
  await tab.page.keyboard.type(THREE_DISCS.slice(4));
  await tab.wins(8);
  assert.equal(JSON.parse(await tab.stored("records.json")).records.games[0].assist, "none");
});

for (const key of ["u", "Enter"]) {
  webTest(`a held ${key} undoes only this game, and a fresh press loses neither`, async (tab) => {
    await tab.page.keyboard.type("1312n1213");
    await tab.shows("BCA");
    await tab.page.getByRole("button", { name: "Undo", exact: true }).focus();
    await tab.holdKey(key, 8);
    await tab.page.keyboard.type("12");
    await tab.saves("begin AB AC undo undo AB");

    await tab.holdKey(key, 8);
    await tab.page.keyboard.press(key);
    await tab.sees(".message", "Back to the last game: Classic, 3 discs, 2 moves.");
    await tab.page.keyboard.type("32");
    await tab.shows("BBA");
    for (let press = 0; press < 2; press++) await tab.page.keyboard.press("Shift+U");
    await tab.saves("begin AB AC undo undo AB undo redo");
  });
}

webTest(
  "a half-solved game waits behind another size, other rules and a link",
  async (tab, { site }) => {
    await tab.tap("AC AB");
    await tab.press("More discs");
    await tab.tap("AB");
    await tab.press("Fewer discs");
    await tab.shows("CBA");
    await tab.press("Rules: Classic");
    await tab.page.getByRole("button", { name: /^Cyclic/ }).tap();
    await tab.press("Rules: Cyclic");
    await tab.page.getByRole("button", { name: /^Classic/ }).tap();
    await tab.shows("CBA");
    await tab.saves("begin AC AB");
    await tab.page.goto(`${site.url}?puzzle=classic-4A-4C`);
    await tab.shows("BAAA");
    await tab.press("Restart");
    await tab.press("Fewer discs");
    await tab.shows("CBA");
    await tab.press("More discs");
    await tab.shows("AAAA");
  },
);

webTest("one Restore brings back what two clearings took", async (tab) => {
  for (const keys of [THREE_DISCS, SLIPPED]) {
    await tab.press("Play");
    await win(tab, keys);
    await tab.press("Records");
    await hasGames(tab, 1);
    await tab.press("Clear records");
    await tab.sees("main", /No records yet/);
  }
  await tab.press("Restore cleared records");
  await hasGames(tab, 2);
  await tab.sees("[data-record] td", /^7 moves/);
});

webTest("an import says what it would change, and can be turned down in any way", async (tab) => {
  await win(tab, SLIPPED);
  await tab.page.keyboard.type("m13");
  await tab.press("Records");
  await tab.sees("main", /It has every move of your last 200 games/);
  for (const decline of [
    () => tab.press("Cancel"),
    () => tab.press("Close"),
    () => tab.page.keyboard.press("Escape"),
    () => tab.page.evaluate(() => history.back()),
  ]) {
    await offerImport(tab);
    assert.deepEqual(await tab.page.locator("dialog li").allTextContents(), [
      "It adds 3 finished games to your records.",
      "It replaces 1 of your own bests with a better one.",
      "You keep your own settings.",
      "Its unfinished game is left out, so that you keep your own.",
    ]);
    await decline();
    await tab.page.locator("dialog").waitFor({ state: "detached" });
    await tab.focusIs("Import");
  }
  await hasGames(tab, 1);

  await offerImport(tab);
  await tab.passesAxe();
  await tab.page.keyboard.press("Enter");
  await tab.sees(".outcome", /^Imported 3 games and 1 new best\. Its unfinished game is left out/);
  await tab.sees("[data-record] td", /^7 moves/);
  await tab.press("Undo import");
  await hasGames(tab, 1);
  await tab.sees("[data-record] td", /^9 moves/);
});

webTest("an import's records, settings and game are undone even after a reload", async (tab) => {
  const theme = () => tab.page.locator("html").getAttribute("data-theme");
  const ownTheme = await theme();
  await tab.press("Records");
  await offerImport(tab);
  await tab.sees("dialog ul", /Its settings replace yours.*goes on your board/);
  await tab.page.keyboard.press("Enter");
  await tab.saves(/^begin AB AC/);
  await tab.page.reload();
  await tab.press("Play");
  await tab.shows("BCAA");
  assert.equal(await theme(), "dark");
  await tab.press("Records");
  await hasGames(tab, 3);
  await tab.press("Undo import");
  await tab.sees(".outcome", /^Import undone/);
  await tab.sees("main", /No records yet/);
  await eventually(theme, ownTheme);
  await tab.press("Play");
  await tab.sees("[data-stat=moves]", "0");
});
