/** Importing, exporting and erasing: nothing is lost unasked, and nothing erased is left behind. */
import assert from "node:assert/strict";
import { eventually, SLIPPED } from "./support/app.js";
import { webTest } from "./support/browser.js";
import {
  button,
  downloaded,
  draftIs,
  exported,
  exportOf,
  field,
  handInLine,
  handInLines,
  hasGames,
  hasPupils,
  importFile,
  mentions,
  offerFile,
  openDraft,
  openPuzzles,
  openTable,
  openTeach,
  paste,
  pressInDialog,
  reload,
  saved,
  undoImport,
  WITH_PUPILS,
  WITHOUT_PUPILS,
  win,
} from "./support/classroom.js";

const gameOf = (discs) => ({
  puzzle: `classic-${discs}A-${discs}C`,
  par: 2 ** discs - 1,
  moves: 2 ** discs - 1,
  timeMs: 60_000,
  assist: "none",
  date: `2026-01-${10 + discs}T09:00:00.000Z`,
});

async function importWhatWasCleared(tab) {
  await win(tab);
  await tab.press("Records");
  const file = await exported(tab);
  await tab.press("Clear records");
  await tab.sees("main", /No records yet/);
  await importFile(tab, file);
  await hasGames(tab, 1);
}

webTest("cleared games can be restored after an import of them is undone", async (tab) => {
  await importWhatWasCleared(tab);
  await undoImport(tab);
  await hasGames(tab, 0);
  await reload(tab);
  await tab.press("Restore cleared records");
  await hasGames(tab, 1);
  await tab.sees("[data-record] td", /^7 moves/);
});

webTest("restored games stay when an import of them is undone", async (tab) => {
  await importWhatWasCleared(tab);
  await tab.press("Restore cleared records");
  // All that the import brought is the player's own again.
  await tab.page.getByRole("button", { name: "Undo import", disabled: true }).waitFor();

  await tab.press("Clear records");
  await importFile(tab, exportOf({ games: [gameOf(5)] }));
  await tab.press("Restore cleared records");
  await hasGames(tab, 2);
  await undoImport(tab);
  await reload(tab);
  await hasGames(tab, 1);
  await tab.sees("[data-record] td", /^7 moves/);
});

webTest("undoing an import keeps the hand-ins pasted before it and since", async (tab) => {
  const [ada, bo, cy] = ["Ada", "Bo", "Cy"].map((name) => handInLine({ name }));
  await openTeach(tab, "Class");
  await paste(tab, ada);
  await tab.press("Records");
  await importFile(tab, exportOf({ work: [ada], handIns: [bo] }));
  await openTeach(tab, "Class");
  await paste(tab, cy);
  await hasPupils(tab, ["Ada", "Bo", "Cy"]);
  await tab.press("Records");
  await undoImport(tab);
  await openTable(tab);
  await hasPupils(tab, ["Ada", "Cy"]);
  await tab.press("Teach");
  await tab.page.locator(".classes li").waitFor();
  assert.equal(await button(tab, "Open the work of Ada").count(), 0);
});

webTest("an import never takes the file's web address", async (tab) => {
  await tab.press("Records");
  await importFile(tab, exportOf({ handIns: handInLines(1), site: "https://school.example/" }));
  assert.ok(!mentions(await exported(tab), "school.example"), "The address was taken.");
});

webTest("an import counts as hand-ins only those that give a row", async (tab) => {
  const [ada, bo, cy] = handInLines(3);
  await tab.press("Records");
  const told = await importFile(tab, exportOf({ handIns: [ada, bo], work: [cy] }));
  for (const words of [told.preview, told.outcome]) {
    assert.match(words, /\b2 hand-ins/);
    assert.match(words, /\bwork\b/);
  }
  await openTeach(tab, "Class");
  await button(tab, "Open the work of Pupil 3").waitFor();
  await openTable(tab);
  await hasPupils(tab, ["Pupil 1", "Pupil 2"]);
});

webTest("an import keeps to the limits of a class, and says what it left out", async (tab) => {
  const handIns = Array.from({ length: 107 }, (_, day) =>
    handInLines(1, { day, title: `Week ${day}` }),
  ).flat();
  await tab.press("Records");
  const { preview, outcome } = await importFile(tab, exportOf({ handIns }));
  assert.match(outcome, /\b100 hand-ins/);
  assert.match(`${preview} ${outcome}`, /\b7\b/);
  await reload(tab);
  const pupils = await importFile(tab, exportOf({ work: handInLines(209) }));
  assert.match(pupils.outcome, /\b200\b/);
  assert.match(`${pupils.preview} ${pupils.outcome}`, /\b9\b/);
  await openTeach(tab, "Class");
  const titles = async () => (await tab.page.locator("main").innerText()).match(/Week \d+/g);
  await eventually(async () => new Set(await titles()).size, 100);
  await eventually(() => tab.page.getByLabel(/^Open the work of/).count(), 200);
});

webTest("an import says that an unfinished game waits only if one does", async (tab) => {
  await tab.press("Records");
  const finished = exportOf({ journal: "begin AC AB CB AC BA BC AC", games: [gameOf(3)] });
  const { preview, outcome } = await importFile(tab, finished);
  assert.doesNotMatch(`${preview} ${outcome}`, /unfinished/);
  await undoImport(tab);
  const told = await importFile(tab, exportOf({ journal: "begin AC AB", games: [gameOf(3)] }));
  assert.match(told.outcome, /Its unfinished game is waiting in Play/);
  await tab.press("Play");
  await tab.shows("CBA");
});

webTest("Records shows every puzzle again once the chosen one is gone", async (tab) => {
  await win(tab);
  await tab.press("Records");
  await importFile(tab, exportOf({ games: [gameOf(5)] }));
  const filter = tab.page.getByRole("combobox", { name: "Puzzle" });
  await filter.selectOption("classic-5A-5C");
  await hasGames(tab, 1);
  await undoImport(tab);
  await eventually(() => filter.getByRole("option").count(), 2);
  await eventually(() => tab.page.getByText(/newest first/).textContent(), /^1 to 1 of 1 game/);
  await hasGames(tab, 1);
  assert.equal(await filter.evaluate((select) => select.selectedOptions[0]?.text), "All puzzles");
});

webTest("Records turns back from a page whose games are gone", async (tab) => {
  await win(tab);
  await tab.press("Records");
  const games = Array.from({ length: 25 }, (_, at) => ({ ...gameOf(3), timeMs: 60_000 + at }));
  await importFile(tab, exportOf({ games }));
  await tab.press("Older");
  await hasGames(tab, 6);
  await undoImport(tab);
  await tab.sees("table:has([data-game]) caption", /^1 to 1 of 1 game/);
});

async function draftPuzzle(tab) {
  await openPuzzles(tab, "Editor");
  await tab.press("Cyclic");
  await tab.sees("main", /cyclic-4A-CABC/);
}

async function draftAssignment(tab) {
  await openDraft(tab);
  await field(tab, "Title").fill("Unsent");
  await tab.press("Add tower");
  await draftIs(tab, /3A-3C&title=Unsent/);
}

webTest("drafts outlast the loss of localStorage", async (tab) => {
  await draftPuzzle(tab);
  await draftAssignment(tab);
  await saved(tab);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.page.reload();
  await eventually(() => field(tab, "Title").inputValue(), "Unsent");
  await draftIs(tab, /3A-3C&title=Unsent/);
  await openPuzzles(tab, "Editor");
  await tab.sees("main", /cyclic-4A-CABC/);
});

webTest("drafts are in an export, with or without pupils' work", async (tab) => {
  const exportBoth = async () => {
    await tab.press("Records");
    return [await exported(tab, WITH_PUPILS), await exported(tab, WITHOUT_PUPILS)];
  };
  await draftAssignment(tab);
  await tab.press("Back");
  await paste(tab, handInLine({ name: "Ada" }));
  const before = await exportBoth();
  for (const file of before) assert.ok(mentions(file, "Unsent"), "The assignment is missing.");
  await draftPuzzle(tab);
  for (const file of await exportBoth())
    assert.ok(!before.includes(file), "The puzzle is missing.");
});

webTest(
  "an import says whether a draft is taken, and is not called one for nothing",
  async (tab) => {
    await draftAssignment(tab);
    await tab.press("Records");
    const file = await exported(tab);
    await tab.press("Erase");
    await pressInDialog(tab, "Erase");
    await tab.sees(".outcome", "Erased.");
    await offerFile(tab, file);
    await tab.sees("dialog ul", "Its draft of an assignment becomes yours.");
    await pressInDialog(tab, "Import");
    await tab.sees(".outcome", "Its draft of an assignment is now yours.");

    await openDraft(tab);
    await field(tab, "Title").fill("Mine");
    await tab.press("Records");
    await offerFile(tab, file);
    await tab.sees(".outcome", /^You already have .* Its draft of an assignment is left out/);
  },
);

/** A word that gives away each thing that `fill` leaves on a device. */
const TRACES = {
  game: "classic-5A-5C",
  clearedGame: "classic-6A-6C",
  handIn: "Hedwig Kiesler",
  deletedHandIn: "Dorothy Vaughan",
  work: "Winifred Edgerton",
  draft: "Unsent",
};

const tracesIn = (content) => Object.keys(TRACES).filter((key) => mentions(content, TRACES[key]));

function pupilsFile(games) {
  const [kept, deleted, work] = [TRACES.handIn, TRACES.deletedHandIn, TRACES.work].map((name) =>
    handInLine({ name }),
  );
  return exportOf({ handIns: [kept, deleted], work: [work], games });
}

webTest("an export asks about pupils' work only if the device holds some", async (tab) => {
  await win(tab, SLIPPED);
  await tab.press("Records");
  assert.match(await downloaded(tab, () => tab.press("Export everything")), /classic-3A-3C/);
  await importFile(tab, pupilsFile([gameOf(5)]));
  assert.deepEqual(tracesIn(await exported(tab, WITHOUT_PUPILS)), ["game"]);
  const everything = ["game", "handIn", "deletedHandIn", "work"];
  assert.deepEqual(tracesIn(await exported(tab, WITH_PUPILS)), everything);
});

async function fill(tab) {
  await tab.press("Mute");
  await tab.press("Records");
  await importFile(tab, exportOf({ games: [gameOf(6)] }));
  await tab.press("Clear records");
  await tab.sees("main", /Records cleared/);
  await importFile(tab, pupilsFile([gameOf(5)]));
  await draftAssignment(tab);
  await openTable(tab);
  await tab.press(`Delete the row of ${TRACES.deletedHandIn}`);
  await hasPupils(tab, [TRACES.handIn]);
  await tab.press("Records");
}

const choice = ({ page }, name) =>
  page.getByRole("dialog").getByRole("radio", { name, exact: true });

webTest("neither Enter nor a double tap erases, and erasing empties the checker", async (tab) => {
  const { page } = tab;
  await win(tab);
  await openTeach(tab, "Checker");
  await page.locator(".checker textarea").fill("AC AB");
  await tab.press("Records");
  await button(tab, "Erase").press("Enter");
  await tab.sees("dialog[open]", /This cannot be undone/);
  await page.keyboard.press("Enter");
  await tab.passesAxe();
  await page.keyboard.press("Escape");
  await tab.focusIs("Erase");
  await button(tab, "Erase").dblclick();
  await pressInDialog(tab, "Cancel");
  await hasGames(tab, 1);

  await button(tab, "Erase").press("Enter");
  await pressInDialog(tab, "Erase");
  await hasGames(tab, 0);
  await tab.focusIs("Erase");
  await tab.press("Teach");
  assert.equal(await page.locator("textarea").inputValue(), "");
});

for (const [what, kept] of [
  ["Everything", []],
  ["Only pupils' work and hand-ins", ["game", "clearedGame", "draft"]],
  ["Only what was cleared or deleted", ["game", "handIn", "work", "draft"]],
]) {
  webTest(`erasing “${what}” leaves no trace of that, and keeps the rest`, async (tab) => {
    await fill(tab);
    await tab.press("Erase");
    assert.ok(await choice(tab, "Everything").isChecked());
    await pressInDialog(tab, "Cancel");
    assert.deepEqual(tracesIn(await saved(tab)), Object.keys(TRACES));

    await tab.press("Erase");
    await choice(tab, what).press("Space");
    await pressInDialog(tab, "Erase");
    await eventually(async () => tracesIn(await saved(tab)), kept);
    await tab.page.reload();
    await hasGames(tab, kept.includes("game") ? 1 : 0);
    await tab.isMuted();
    if (kept.includes("clearedGame")) {
      await tab.press("Restore cleared records");
      await hasGames(tab, 2);
    }
    assert.deepEqual(tracesIn(await exported(tab)), kept);
  });
}
