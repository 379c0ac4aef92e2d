/** The teacher's side: a deletion takes just what was chosen, and big classes stay usable. */
import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import {
  begin,
  button,
  CLASS,
  downloaded,
  draftIs,
  drop,
  exportOf,
  field,
  handIn,
  handInLine,
  handInLines,
  hasPupils,
  importFile,
  openDraft,
  openTable,
  openTeach,
  paste,
  reload,
  saved,
} from "./support/classroom.js";

const LINK = "?assignment=classic-3A-3C";

webTest("deleting a row leaves that pupil's own work on the device", async (tab, { site }) => {
  await tab.page.goto(site.url + LINK);
  await begin(tab, "Ada");
  await tab.tap("AC");
  await tab.shows("CAA");
  const line = await handIn(tab);
  await tab.press("Close");
  await tab.press("Leave");
  await openTeach(tab, "Class");
  await paste(tab, line);
  await tab.press("Delete the row of Ada");
  await hasPupils(tab, []);
  await reload(tab);
  await tab.press("Open the work of Ada");
  await tab.shows("CAA");
});

webTest("a deletion can be undone after a reload", async (tab) => {
  await openTeach(tab, "Class");
  await paste(tab, ...handInLines(2));
  await tab.press("Delete the row of Pupil 1");
  await hasPupils(tab, ["Pupil 2"]);
  await reload(tab);
  await hasPupils(tab, ["Pupil 2"]);
  await tab.press("Undo delete");
  await hasPupils(tab, ["Pupil 1", "Pupil 2"]);
});

webTest("hand-ins and pupils' work each have their own way back", async (tab) => {
  const [ada, bo] = ["Ada", "Bo"].map((name) => handInLine({ name }));
  await tab.press("Records");
  await importFile(tab, exportOf({ handIns: [ada], work: [bo] }));
  await openTeach(tab, "Class");
  await button(tab, "Delete the work of Bo").press("Enter");
  await tab.focusIs("Bring back deleted work");
  await openTable(tab);
  await button(tab, "Delete this table").press("Enter");
  await tab.focusIs("Undo delete");
  await reload(tab);
  await button(tab, "Bring back deleted work").press("Enter");
  await button(tab, "Open the work of Bo").waitFor();
  await tab.focusIs("Bring back deleted work");
  assert.equal(await tab.page.locator(".classes li").count(), 0);
  await button(tab, "Undo delete").press("Enter");
  await tab.sees(".classes li", /^Week 3 +1 handed in/);
  await tab.focusIs("Undo delete");
  await tab.passesAxe();
});

webTest("two blank hand-ins that end alike are deleted separately", async (tab) => {
  // These two numbers give one checksum.
  const [one, other] = ["131", "212"].map((name) => handInLine({ name, by: "nobody" }));
  assert.equal(one.slice(-40), other.slice(-40));
  await openTeach(tab, "Class");
  await paste(tab, one, other);
  await hasPupils(tab, ["131", "212"]);
  await tab.press("Delete the row of 131");
  await hasPupils(tab, ["212"]);
});

webTest(
  "a deleted table stays deleted while a clock runs in another window",
  async (teacher, { open, site }) => {
    await openTeach(teacher, "Class");
    await paste(teacher, handInLine({ name: "Ada" }));
    await saved(teacher);
    const pupil = await open();
    await pupil.page.goto(site.url + LINK);
    await begin(pupil, "Bo");
    await pupil.tap("AC");
    await pupil.shows("CAA");

    await teacher.page.evaluate(() => dispatchEvent(new Event("focus")));
    await teacher.press("Teach");
    await button(teacher, "Open the work of Bo").waitFor();
    await openTable(teacher);
    await teacher.press("Delete this table");
    await teacher.page.locator(".lessons").waitFor();
    await paste(teacher, handInLine({ name: "Cy", title: "Week 4" }));
    // By then the pupil's clock has been due for saving.
    await pupil.sees("[data-stat=time]", (shown) => shown >= "00:03");
    await pupil.tap("AB");
    await pupil.shows("CBA");
    await pupil.press("Leave");
    await saved(pupil);

    await teacher.page.reload();
    await hasPupils(teacher, ["Cy"]);
    await teacher.press("Teach");
    await teacher.sees(".classes ul", /^Week 4 +1 handed in[^W]*$/);
    await teacher.press("Open the work of Bo");
    await teacher.shows("CBA");
  },
);

webTest("a draft that a ready-made assignment replaced can be had back", async (tab) => {
  await openDraft(tab);
  await field(tab, "Title").fill("Mine");
  await tab.press("Add tower");
  const link = await draftIs(tab, /3A-3C&title=Mine$/);
  await tab.press("Find the pattern");
  await draftIs(tab, /title=Find\+the\+pattern/);
  await tab.press("Back to your draft");
  await draftIs(tab, link);
  assert.equal(await field(tab, "Title").inputValue(), "Mine");
});

webTest(
  "a draft keeps up with quick typing and quick choices, and says what it refuses",
  async (tab) => {
    await openDraft(tab);
    await tab.press("Add tower");
    await tab.sees("[aria-live=polite]", "Added as puzzle 1.");
    await field(tab, "Title").pressSequentially("Week  3 ");
    await draftIs(tab, /title=Week\+3$/);
    assert.equal(await field(tab, "Title").inputValue(), "Week  3 ");
    await tab.page.getByRole("radio", { name: /^No (help|undo)$/ }).evaluateAll((radios) => {
      for (const radio of radios) radio.click();
    });
    await draftIs(tab, /title=Week\+3&help=no&undo=no$/);

    const code = tab.page.locator(".adders input");
    await code.fill("classic-3A-4C");
    await code.press("Enter");
    await tab.sees(".adders .refusal", /^The start has 3 discs/);
    await code.fill(" classic-4A-4C ");
    await code.press("Enter");
    await draftIs(tab, /3A-3C,classic-4A-4C/);
    await eventually(() => code.inputValue(), "");
    await tab.page.getByText("Programming exercises").tap();
    for (const exercise of ["Move a tower", "Put the lines in order"])
      await field(tab, exercise).tap();
    await draftIs(tab, /4A-4C&exercises=order,tower&/);
  },
);

webTest("hand-ins of several classes lead to the last, and the rest are listed", async (tab) => {
  const table = (title, day) => handInLines(2, { title, day, prefix: title });
  await openTeach(tab, "Class");
  await drop(tab, [...table("Elm", 1), ...table("Ash", 2), ...table("Oak", 0)]);
  await hasPupils(tab, ["Oak 1", "Oak 2"]);
  await tab.sees(".outcome", "Added 6 hand-ins. Some are in the tables of other classes.");
  await tab.page.goBack();
  await eventually(
    () => tab.page.locator(".classes li b").allTextContents(),
    ["Ash", "Elm", "Oak"],
  );
  await openTable(tab, "Elm");
  await reload(tab);
  await hasPupils(tab, ["Elm 1", "Elm 2"]);
});

webTest("a long CSV of events is written whole", async (tab, { site }) => {
  await tab.page.goto(site.url + CLASS);
  await drop(tab, handInLines(3, { discs: 14, by: "solver" }));
  const file = await downloaded(tab, () => tab.press("Export events as CSV"));
  const rows = file.split("\r\n");
  assert.equal(rows.pop(), "");
  assert.equal(rows.length, 1 + 3 * 2 ** 14);
  assert.match(rows.at(-1), /,Pupil 3,.*,auto,.*,16383,C{14}$/);
  await tab.sees(".actions .outcome", "Exported.");
  await tab.sees("[aria-live=polite]", "Exported.");
});

webTest("a CSV of events of over 1,000 MB is refused, and says so", async (tab, { site }) => {
  const { page } = tab;
  await page.goto(site.url + CLASS);
  // Each of the million rows has this title twice, which makes it over 1,000 bytes.
  await drop(tab, handInLines(16, { discs: 16, by: "solver", title: "塔".repeat(80) }));
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await tab.press("Export events as CSV");
  const [news] = /1,000 MB|Exported\./.exec(await tab.sees("body", /1,000 MB|Exported\./));
  assert.equal(news, "1,000 MB");
  assert.deepEqual(files, []);

  const marks = await downloaded(tab, () => tab.press("Export CSV"));
  assert.equal(marks.trim().split("\r\n").length, 1 + 16);
  assert.deepEqual(files, ["hanoi-pupils.csv"]);
});
