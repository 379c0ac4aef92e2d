import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { appTest, eventually } from "./support/app.js";
import { chooseFile, xdotool } from "./support/desktop.js";

const type = async (app, selector, ...keys) => (await app.find(selector)).sendKeys(...keys);

appTest(
  "a chapter's puzzle shows its goal, keeps its stars, and leads to the next",
  async (app) => {
    await app.press("Puzzles");
    await (await app.find("[data-code=classic-CCA-AAC]")).click();
    await app.shows("CCA");
    await app.sees(".goal-card > span", "A: 1, 2B: emptyC: 3");
    await app.keys("g");
    await app.says("Goal: discs 1, 2 on A and disc 3 on C.");
    await app.keys("1232312123");
    await app.wins(5);
    await app.press("Next puzzle");
    await app.shows("CBBA");
    await app.quit();
    await app.launch();
    await app.shows("CBBA");
    await app.press("Puzzles");
    await app.find("[data-code=classic-CCA-AAC] [aria-label='3 of 3 stars']");
    await app.press("Records");
    await app.sees("[data-record] th", /^The detour 1/);
    await app.press("Play");
    await app.press("Back to the classic tower");
    await app.shows("AAA");
    assert.equal(await app.count(".goal-card"), 0);
  },
);

appTest("a random puzzle has the chosen difficulty, and a hint for its goal", async (app) => {
  await app.press("Puzzles");
  await app.press("Hard random puzzle");
  await app.says(/^Drag the discs into their outlines/);
  await app.keys("l");
  await app.says(/^New game: Classic, 7 discs\. Fewest possible: \d+\. Goal: disc/);
  await app.keys("h");
  await app.says(/^Hint: move disc/);
});

appTest(
  "the editor shows par as it is built, and its code is copied, pasted and played",
  async (app) => {
    await app.press("Puzzles");
    await app.press("Editor");
    const shows = async (par, code) => {
      await app.sees(".share code", code);
      await app.sees(".verdict", par);
    };
    await app.press("Goal: all on A");
    await app.sees(".verdict", /The start is already the goal/);
    await app.press("Goal: disc 4, A");
    await shows("Fewest possible: 15", "classic-4A-AAAB");
    await app.press("Fewer discs");
    await app.press("Goal: all on C");
    await app.press("Cyclic");
    await shows("Fewest possible: 21", "cyclic-3A-3C");
    await app.press("C to A");
    await app.sees(".verdict", /can never reach the goal/);
    await app.press("Reve's");
    await app.press("Start: disc 1, A");
    await shows("Fewest possible: 4", "reve-BAA-3C");
    await app.press("Copy code");
    await app.find(".share .lucide-check");

    await (await app.find(".text-field input")).click();
    xdotool("key", "ctrl+v");
    await eventually(() => app.run(() => document.activeElement.value), "reve-BAA-3C");
    await app.press("Open");
    await app.shows("BAA");
    await app.sees("[data-stat=par]", "4");

    await app.dispatch({ play: { type: "chooseCode", code: "noAC-BCA-3C" } });
    await app.shows("BCA");
    await app.press("Puzzles");
    await app.press("Editor");
    await app.press("Edit the puzzle on the board");
    await shows("Fewest possible: 13", "noAC-BCA-3C");
  },
);

appTest("a bad code names its cause, as text", async (app) => {
  await app.press("Puzzles");
  await app.press("Editor");
  await type(app, ".text-field input", "classic-<b>A</b>B-3C", Key.ENTER);
  await app.sees(".card .refusal", /^“<b>A<\/b>B” does not say where the discs go/);
});

appTest("a pasted list is judged, replayed on the board and reviewed", async (app) => {
  await app.dispatch({ settings: { type: "set", setting: { speed: 5 } } });
  await app.press("Teach");
  await app.press("Checker");
  await type(
    app,
    ".checker textarea",
    "Scheiben: 2\nvon 0 nach 2\nvon 2 nach 1\nvon 0 nach 2\nvon 1 nach 2".replaceAll(
      "\n",
      Key.ENTER,
    ),
  );
  await app.press("Check");
  await app.sees(
    ".marking",
    /^Solved: 2 discs from 0 to 2\. 4 moves, 1 over the par of 3\..*line 2.*Pegs 0, 1, 2 are A, B, C/,
  );
  await app.press("Replay and review");
  await app.sees(".review > p", "1 slip cost 1 move.");
  await app.shows("CC");
  await app.press("Close");

  await app.press("Teach");
  await type(app, ".text-field input", "cyclic-2A-2C", Key.ENTER);
  await app.sees(
    ".marking",
    /^Illegal: 2 discs from 0 to 2\.Line 2, move 1: the rules allow no move from A to C\./,
  );
  await app.press("Records");
  await app.sees(".empty", /No records yet/);
});

appTest("a class's files are marked, and their CSV saved through the file dialog", async (app) => {
  const [ann, bo, csv] = ["ann.txt", "bo.txt", "marks.csv"].map((name) => join(app.home, name));
  writeFileSync(ann, "\ufeffA -> B\r\nA -> C\r\nB -> C\r\n", "utf16le");
  writeFileSync(bo, "Hello");
  await app.press("Teach");
  await app.press("Checker");
  await type(app, ".checker input[type=file]", `${ann}\n${bo}`);
  // One of two is not over half.
  await app.sees(".results .refusal", /^No number of discs/);
  await type(app, ".task-choice select", Key.ARROW_DOWN, Key.ARROW_DOWN);
  await app.sees(".class-table h3", /^2 files: 1 optimal.* 1 unreadable\.$/);
  await chooseFile(app, "Export CSV", csv);
  await eventually(
    () => readFileSync(csv, "utf8"),
    /^\ufefffile,.*\nann\.txt,optimal,.*\nbo\.txt,unreadable,.*\n$/,
  );
});

appTest("a chapter's last puzzle tells the idea of the next", async (app) => {
  await app.dispatch(
    { settings: { type: "set", setting: { speed: 8 } } },
    { play: { type: "chooseCode", code: "classic-ABCCCA-AACCBC" } },
    { board: { type: "playPause" } },
  );
  await app.sees(".result .idea", /^Next is a new chapter, The detour\. .*largest disc twice/);
});

appTest("the editor's draft outlasts the app", async (app) => {
  await app.press("Puzzles");
  await app.press("Editor");
  await app.press("Cyclic");
  await app.press("Fewer discs");
  await app.press("Goal: all on B");
  await app.sees(".share code", "cyclic-3A-3B");
  await app.quit();
  await app.launch();
  await app.press("Puzzles");
  await app.press("Editor");
  await app.sees(".share code", "cyclic-3A-3B");
});

appTest("the daily puzzle begins a streak, which outlasts the app", async (app) => {
  // Whatever the date, the page's is Monday 5 January 2026.
  const openOnMonday = async () => {
    await app.run(() => {
      const noon = new Date(2026, 0, 5, 12).getTime();
      window.Date = class extends Date {
        static now = () => noon;
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [noon]));
        }
      };
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await app.press("Puzzles");
    return app.find("[data-code=classic-AABC-CBAB]");
  };
  const tile = await openOnMonday();
  await app.sees(".streak b", "No streak yet");
  await tile.click();
  await app.shows("AABC");
  await app.keys("ab ac bc ba cb ca ba cb ac ab".replaceAll(" ", ""));
  await app.sees(".result .streak b", "1 day in a row");
  await app.press("Share");
  await app.find(".streak .lucide-check");
  await app.quit();
  await app.launch();
  await openOnMonday();
  await app.sees(".streak b", "1 day in a row");
  await app.find(".week[aria-label$='solved on Monday']");
});
