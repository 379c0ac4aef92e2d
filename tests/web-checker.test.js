/** The checker's page: one pasted list, and the files of a whole class. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { choose } from "./support/workshop.js";

const RIGHT = "A -> B\nA -> C\nB -> C\n";
const ON_THE_SPARE = "A -> C\nA -> B\nC -> B\n";

async function openChecker(tab, code = "") {
  await tab.press("Teach");
  await tab.page.getByLabel("Checker").tap();
  await tab.page.getByLabel("Puzzle code").fill(code);
}

async function check(tab, list) {
  await tab.page.getByLabel("List of moves").fill(list);
  await tab.press("Check");
}

/** A file with no content is one that fails to be read, as a folder does. */
function drop({ page }, files) {
  return page.evaluate((files) => {
    const { readAsDataURL } = FileReader.prototype;
    FileReader.prototype.readAsDataURL = function (file) {
      if (file.size > 0) readAsDataURL.call(this, file);
      else this.dispatchEvent(new ProgressEvent("error"));
    };
    const dataTransfer = new DataTransfer();
    for (const [name, content] of files) dataTransfer.items.add(new File([content], name));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    return !document.querySelector("textarea").dispatchEvent(event);
  }, files);
}

const says = ({ page }, words) =>
  eventually(async () => (await page.locator("[aria-live]").allTextContents()).join(" "), words);

webTest("a verdict's line has its assumptions, and a mistake is shown and spoken", async (tab) => {
  await openChecker(tab);
  await check(tab, RIGHT);
  await tab.sees(".marking h3", /^Optimal: 2 discs from A to C\. 3 moves/);
  await check(tab, "B A\nC A\nC B");
  await tab.sees(".marking h3", /^Optimal.* names its destination first\.$/);

  await tab.page.getByLabel("Puzzle code").fill("classic-2A-2C");
  await check(tab, RIGHT);
  await tab.sees(".marking h3", /^Optimal: 2 discs from A to C\. 3 moves/);
  assert.equal(await tab.page.locator(".task-choice").count(), 0, "the code says it all");
  await check(tab, ON_THE_SPARE);
  await tab.sees(".marking", /^Unfinished.*spare and goal are swapped/);
  await says(tab, /Unfinished.*spare and goal are swapped/);
});

const pick = ({ page }, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });

webTest("a tower on other pegs passes once they are chosen, for that list alone", async (tab) => {
  await openChecker(tab);
  await check(tab, "1 3\n1 2\n3 2");
  await tab.sees(".marking h3", /^The list carries 2 discs from 1 to 2.*“From A” and “To B”\.$/);
  const goal = tab.page.getByRole("combobox", { name: "To", exact: true });
  await goal.press("ArrowUp");
  await tab.sees(".marking h3", /^Optimal: 2 discs from 1 to 2\./);
  assert.ok(await goal.evaluate((select) => select === document.activeElement));
  await pick(tab, "Discs", "3 discs");
  await tab.sees(".marking", /^Unfinished: 3 discs from 1 to 2\..*It solves 2 discs, not 3\./);
  await check(tab, RIGHT);
  await tab.sees(".marking h3", /^Optimal: 2 discs from A to C\./);
});

webTest("the text is shown with its moves marked, and a long one around its fault", async (tab) => {
  const marked = () => tab.page.locator(".lines mark").allTextContents();
  await openChecker(tab);
  await check(tab, `<b>Hanoi</b>\n\n${RIGHT}Done`);
  await eventually(marked, ["A -> B", "A -> C", "B -> C"]);
  await tab.sees(".lines li", "<b>Hanoi</b>");
  await tab.passesAxe();

  await check(tab, `${RIGHT}Segmentation fault`);
  await tab.sees(".lines [aria-current=true]", "Segmentation fault");
  assert.deepEqual(await marked(), []);

  await check(tab, `${"A -> B\nB -> A\n".repeat(400)}C -> B\n${"A -> C\n".repeat(400)}`);
  await tab.sees(".lines [aria-current=true] mark", "C -> B");
  await tab.sees(".lines", /lines 551 to 1,050 of 1,201\.$/);
});

webTest(
  "a class has the puzzle that most of its files show, which can be changed",
  async (tab) => {
    const three = "AC AB CB AC BA BC AC";
    await openChecker(tab);
    await choose(tab, { a: RIGHT, b: ON_THE_SPARE, c: three });
    await says(tab, /3 files: 1 optimal.*Judged as 2 discs from A to C\./);
    await tab.sees("tbody tr:last-child", /It solves 3 discs, not 2\./);
    await pick(tab, "To", "To B");
    await tab.sees("[data-grade=optimal] th", "b");

    await choose(tab, { a: RIGHT, c: three, d: Buffer.from(`Début\n${three}`, "latin1") });
    await tab.sees(".results .refusal", /^No number of discs/);
    await tab.passesAxe();
    await pick(tab, "Discs", "3 discs");
    await tab.sees("[data-grade=optimal] th", "c");
    await tab.sees("[data-grade=unreadable] td", /Save it as plain text, in UTF-8\.$/);
    await tab.press("a");
    await tab.sees("tbody .lines mark", "A -> B");
  },
  { viewport: { width: 320, height: 568 } },
);

webTest("a list that needs an option names it, and the option settles it", async (tab) => {
  await openChecker(tab, "classic-2A-2C");
  await tab.page.getByText("Reading options").tap();
  for (const [list, label, value] of [
    ["red -> green\nred -> blue\ngreen -> blue", "Peg names", "red, green, blue"],
    [`Discs: 1\nA -> C\n\nDiscs: 2\n${RIGHT}`, "Judge the last list"],
    ["B A\nC A\nC B", "Destination comes first"],
  ]) {
    await check(tab, list);
    await tab.sees(".marking", new RegExp(`“${label}”`));
    const option = tab.page.getByLabel(label);
    await (value ? option.fill(value) : option.check());
    await tab.press("Check");
    await tab.sees(".marking h3", /^Optimal/);
    await (value ? option.fill("") : option.uncheck());
  }
  await tab.passesAxe();
});

webTest("a review says where its replay stops short of the list", async (tab) => {
  for (const [list, note] of [
    ["A -> B\nA -> B\nA -> C", /^The list is illegal at move 2, and this review stops before/],
    [`${RIGHT}A -> B`, /stops at the goal, after move 3\. The whole list is illegal\.$/],
  ]) {
    await openChecker(tab, "classic-2A-2C");
    await check(tab, list);
    await tab.press("Replay and review");
    await tab.sees("dialog .review > p", note);
    await tab.sees("#dialog-description", /this review stops.*No slips up to there/);
    await tab.press("Close");
  }
});

webTest(
  "a class gets a table that outlives a replay, and a CSV",
  async (tab) => {
    const { page } = tab;
    await openChecker(tab, "classic-2A-2C");
    await choose(tab, {
      "pupil 10.txt": Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
      "pupil 9.txt": ON_THE_SPARE,
      "=<b>a</b>, b.txt": "Hello",
      [`${"long".repeat(30)}.txt`]: Buffer.alloc((5 << 20) + 1, RIGHT),
    });
    const summary = "4 files: 1 optimal, 0 solved, 1 unfinished, 0 illegal, 2 unreadable.";
    await tab.sees(".class-table h3", summary);
    await says(tab, /4 files: 1 optimal/);
    const rows = await page.locator("tbody tr").allTextContents();
    assert.match(
      rows.join("\n"),
      /^=<b>a<\/b>, b.txtNo moves.*\nlong.*limit of 5 MB.*\npupil 9.*Likely cause.*\npupil 10.txtOptimal/,
    );

    await page.getByRole("button", { name: "pupil 9.txt" }).press("Enter");
    await page.locator("tbody figure").waitFor();
    const overflow = (card) => card.scrollWidth - card.clientWidth;
    assert.equal(await page.locator(".class-table").evaluate(overflow), 0);
    await tab.passesAxe();
    await tab.press("Replay and review");
    await tab.sees("dialog .review", /goal is still/);
    await tab.shows("BB");
    await tab.press("Close");
    await tab.press("Teach");
    await tab.sees(".class-table h3", summary);
    await tab.focusIs("pupil 9.txt");

    const [download] = await Promise.all([page.waitForEvent("download"), tab.press("Export CSV")]);
    assert.equal(download.suggestedFilename(), "tower-of-hanoi-class.csv");
    assert.match(
      readFileSync(await download.path(), "utf8"),
      /^\ufefffile,verdict,.*\n"'=<b>a<\/b>, b.txt",unreadable,.*\nlong.*5 MB.*\npupil 9.txt,unfinished,.*\npupil 10.txt,optimal,.*\n$/,
    );

    await page.getByLabel("Puzzle code").fill("classic-2A-2B");
    await tab.press("Check 4 files");
    await tab.sees("[data-grade=optimal] th", "pupil 9.txt");
    await tab.press("Remove files");
    await eventually(() => page.locator("table").count(), 0);
  },
  { viewport: { width: 320, height: 568 } },
);

webTest("dropped files are marked, but for too many or a bad code", async (tab) => {
  const many = (count) => Array.from({ length: count }, (_, index) => [`${index}.txt`, RIGHT]);
  await openChecker(tab, "four");
  await drop(tab, many(1001));
  await tab.sees(".checker .refusal", /^That is over the limit of 1,000 files/);
  assert.ok(await drop(tab, [...many(299), ["folder", ""]]), "the browser does not open the file");
  await tab.sees(".marking h3", /code/);
  await tab.page.getByLabel("Puzzle code").fill("");
  await tab.press("Check 300 files");
  await tab.sees(".class-table h3", /^300 files: 299 optimal.* 1 unreadable\.$/);
  await tab.sees("[data-grade=unreadable]", /^folderThis file could not be read/);
});
