import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, SLIPPED, THREE_DISCS } from "./support/app.js";
import { webTest, withPhone } from "./support/browser.js";
import {
  doPattern,
  draftIs,
  openDraft,
  openTable,
  pressInDialog,
  reload,
  saved,
  scan,
  startClass,
} from "./support/classroom.js";

const TWO_DISCS = "121323";

const field = (tab, name) => tab.page.getByLabel(name, { exact: true });

async function begin(tab, name) {
  await field(tab, "Name").fill(name);
  await tab.press("Begin");
  await tab.sees(".place h2", /^Puzzle 1 of/);
}

async function solve(tab, keys) {
  await tab.page.keyboard.type(keys);
  await tab.sees(".solved", /^Solved in/);
}

async function next(tab) {
  await tab.press("Next puzzle");
  await tab.page.locator(".solved").waitFor({ state: "detached" });
}

async function handIn(tab) {
  await tab.press("Hand in");
  return tab.sees("[data-hand-in]", /^HANOI/);
}

async function download(tab, button) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(button)]);
  return readFileSync(await file.path(), "utf8");
}

const pupils = (tab, expected) =>
  eventually(
    () =>
      tab.page.locator("[data-pupil]").evaluateAll((all) => all.map((row) => row.dataset.pupil)),
    expected,
  );

webTest(
  "a link goes out to three pupils, and comes back as a table and a CSV",
  async (tab, { site }) => {
    await openDraft(tab);
    await field(tab, "Title").fill("Week 3");
    await tab.press("Add tower");
    await draftIs(tab, /3A-3C/);
    await tab.page.getByRole("combobox", { name: "Tower" }).selectOption("2");
    await tab.press("Add tower");
    await tab.press("Move puzzle 2 up");
    for (const condition of ["No help", "Hidden"]) await field(tab, condition).tap();
    const query = "?assignment=classic-2A-2C,classic-3A-3C&title=Week+3&help=no&par=hidden";
    await draftIs(tab, query.slice(1));
    assert.doesNotMatch(await tab.page.locator("main ol").innerText(), /fewest/i);
    await startClass(tab, "");
    await field(tab, "The web game's address").fill("https://school.example/");
    await tab.press("Use this address");
    assert.equal(await scan(tab), `https://school.example/${query}`);
    await tab.press("Close");

    const lines = [];
    for (const [name, keys] of [
      ["Ada", THREE_DISCS],
      ["=<b>ليلى</b>", SLIPPED],
      ["李", "12"],
    ]) {
      await withPhone(async (pupil) => {
        await pupil.page.goto(site.url + query);
        await begin(pupil, name);
        await solve(pupil, TWO_DISCS);
        await next(pupil);
        await pupil.page.keyboard.type(keys);
        await pupil.sees("[data-stat=moves]", String(keys.length / 2));
        lines.push(await handIn(pupil));
      });
    }

    const quoted = lines[1].replace(/.{60}/g, "$&\n> ");
    await field(tab, "Hand-ins").fill(
      `Here: ${lines[0]}. Bye!\n> ${quoted}\n${lines[2].slice(0, 90)}`,
    );
    await pupils(tab, ["=<b>ليلى</b>", "Ada"]);
    await tab.sees(".outcome", "Added 2 hand-ins. 1 could not be used.");
    await tab.sees(".refusal", "Hand-in 3, from 李: damaged or cut short. Ask for it again.");
    const files = lines.map((line, at) => ({
      name: `${at}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${line}\r\n`, "utf16le"),
    }));
    await tab.page.locator("[type=file]").setInputFiles(files);
    await tab.sees(".outcome", "Added 1 hand-in. 2 were here already.");
    await pupils(tab, ["=<b>ليلى</b>", "Ada", "李"]);
    await tab.press("3 discs");
    await pupils(tab, ["Ada", "=<b>ليلى</b>", "李"]);
    await tab.sees(
      "section > h3 + p",
      /^3 discs: 2 of 3 first went wrong at move 1, taking disc 1 from A to B/,
    );
    await tab.passesAxe();

    const [heading, ...rows] = (await download(tab, "Export CSV")).trim().split(/\r?\n/);
    const cells = (row) => row.replace(/"assignment=[^"]*"/, "").split(",");
    const columns = ["name", "puzzle", "solved", "moves"].map((column) =>
      cells(heading).indexOf(column),
    );
    assert.deepEqual(rows.map((row) => columns.map((at) => cells(row)[at]).join(" ")).sort(), [
      "'=<b>ليلى</b> classic-2A-2C 1 3",
      "'=<b>ليلى</b> classic-3A-3C 1 9",
      "Ada classic-2A-2C 1 3",
      "Ada classic-3A-3C 1 7",
      "李 classic-2A-2C 1 3",
      "李 classic-3A-3C 0 1",
    ]);
    const events = await download(tab, "Export events as CSV");
    assert.equal(events.match(/,move,/g).length, 3 * 3 + 7 + 9 + 1);

    await tab.press("Delete this table");
    await pupils(tab, []);
    await tab.press("Undo delete");
    await reload(tab);
    await openTable(tab);
    await pupils(tab, ["=<b>ليلى</b>", "Ada", "李"]);
    await tab.page.getByRole("button", { name: /^9 moves/ }).tap();
    await tab.sees("dialog[open]", /2 slips cost 2 moves/);
    await tab.press("Close");
    await tab.press("Records");
    await tab.sees("main", /No records yet/);
  },
);

webTest(
  "nothing that is hidden leaks, and the player's own game is left alone",
  async (tab, { site }) => {
    const { page } = tab;
    await tab.tap("AB");
    await tab.saves("begin AB");
    await page.goto(`${site.url}?assignment=classic-4A-4C&help=no&par=hidden&undo=no&tries=1`);
    await tab.sees(".pupil", /1 puzzle, no help, fewest moves hidden, no undo, one try/);
    await tab.passesAxe();
    await tab.press("Begin");
    await tab.sees(".refusal", /^Type your name/);
    await begin(tab, "Bo");
    await page.evaluate(() => {
      window.told = "";
      const look = () => {
        const labels = Array.from(
          document.querySelectorAll("[aria-label]"),
          (element) => element.ariaLabel,
        );
        window.told += ` ${document.body.textContent} ${labels}`.replace(
          /\d\d:\d\d|\d+ seconds?/g,
          "",
        );
      };
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
    await page.keyboard.type("12");
    for (const key of "hwtpun.,") {
      await page.keyboard.press(key);
      await tab.sees(".message", "That is not available here.");
      await page.keyboard.press("s");
      await tab.sees(".message", /^1 move, /);
      await tab.shows("BAAA");
    }
    assert.doesNotMatch(await page.evaluate(() => told), /\b15\b|fewest|Hint:|stars?\b/i);
    assert.deepEqual(await page.locator("nav button").allTextContents(), ["Hand in", "Leave"]);
    await tab.passesAxe();

    const line = await handIn(tab);
    assert.ok((await saved(tab)).includes(line));
    await tab.press("Close");
    await page.reload();
    await tab.press("Continue as Bo");
    await tab.shows("BAAA");
    await page.goBack();
    await page.goForward();
    await tab.press("Leave");
    await tab.shows("BAA");
  },
);

webTest(
  "the next pupil on a shared device does not destroy the last one's work",
  async (tab, { site }) => {
    await tab.page.goto(`${site.url}?assignment=classic-2A-2C`);
    await begin(tab, "Ada");
    await solve(tab, TWO_DISCS);
    const line = await handIn(tab);
    assert.equal(await download(tab, "Save as a file"), `${line}\n`);
    await tab.passesAxe();
    await pressInDialog(tab, "Next pupil");
    await begin(tab, "Bo");
    await tab.shows("AA");
    assert.notEqual(await handIn(tab), line);
    await pressInDialog(tab, "Next pupil");
    await tab.press("Continue as Ada");
    assert.equal(await handIn(tab), line);
  },
);

webTest(
  "in Find the pattern a longer solve hears so, and the device reveals nothing",
  async (tab, { site }) => {
    await doPattern(tab, site, "Ada");
    await tab.press("Save my answers");
    await tab.sees("main .outcome", /^Saved\. Your teacher will show the answers/);
    await tab.sees(
      "main tbody",
      /^1 disc112 discs133 discs111 can be fewer4 discs225 can be fewer/,
    );
    assert.doesNotMatch(
      await tab.page.locator("body").innerText(),
      /\b(7|15|31|63|1,023)\b|doubles/,
    );
    await tab.passesAxe();
    await reload(tab);
    assert.match(await field(tab, "My rule, in my own words").inputValue(), /^It is about twice/);
    assert.equal(await field(tab, "Fewest moves for 6 discs").inputValue(), "95");
    await tab.press("3 discs");
    await tab.press("Try for fewer");
    await tab.shows("AAA");
    await solve(tab, SLIPPED);
    await tab.sees("[aria-live=polite]", /^Solved in 9 moves, [^.]*\. It can be done in fewer\./);
    await tab.press("Try for fewer");
    await tab.shows("AAA");
    await solve(tab, THREE_DISCS);
    assert.doesNotMatch(await tab.page.locator("main").innerText(), /fewer/);
  },
);

webTest(
  "any other prediction is answered only once every puzzle is solved",
  async (tab, { site }) => {
    await tab.page.goto(`${site.url}?assignment=classic-2A-2C&par=hidden&predict=6,10`);
    await begin(tab, "Ada");
    await tab.press("My results");
    await field(tab, "Fewest moves for 6 discs").fill("63");
    await tab.press("Check my answers");
    await tab.sees(".refusal", "Answer each question with a whole number.");
    await field(tab, "Fewest moves for 10 discs").fill("1,000");
    await tab.press("Check my answers");
    await tab.sees("main .outcome", /once you have solved every puzzle/);
    assert.doesNotMatch(await tab.page.locator("main").innerText(), /\b(3|1,023)\b|that is right/);
    await tab.press("2 discs");
    await tab.shows("AA");
    await solve(tab, TWO_DISCS);
    await next(tab);
    await tab.sees(".card", /63 for a tower of 6, and that is right!.*The fewest is 1,023\./);
    await tab.passesAxe();
  },
);

webTest(
  "the planning task gets steadily longer, and a bad link says why",
  async (tab, { site }) => {
    await tab.page.goto(`${site.url}?view=puzzles&page=class`);
    await tab.press("New assignment");
    await tab.press("Planning task");
    await draftIs(tab, /&help=no&undo=no&tries=1$/);
    const pars = await tab.page.locator(".setter li small").allTextContents();
    assert.deepEqual(
      pars.map((par) => Number(/\d+/.exec(par))),
      [2, 3, 4, 5, 6, 7, 9, 11],
    );
    await tab.page.goto(`${site.url}?assignment=classic-3A-3C,classic-3A-4C`);
    await tab.sees(
      ".refusal",
      /^Puzzle 2 cannot be set\. The start has 3 discs, but the goal has 4/,
    );
    await tab.press("Play");
    await tab.shows("AAA");
  },
);
