import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { appTest, eventually } from "./support/app.js";
import { chooseFile } from "./support/desktop.js";

appTest(
  "the app takes an assignment as a code, marks it, and makes links once it has an address",
  async (app) => {
    const type = async (selector, text) => (await app.find(selector)).sendKeys(text, Key.ENTER);
    await app.press("Puzzles");
    await app.press("Editor");
    await type(
      ".text-field input",
      "https://school.example/hanoi/?assignment=classic-2A-2C&title=Week+3",
    );
    await app.sees(".pupil h2", "Week 3");
    await type(".pupil input", "Ada");
    await app.shows("AA");
    await app.keys("12");
    await app.shows("BA");
    await app.quit();
    await app.launch();
    await app.shows("BA");
    await app.keys("1323");
    await app.sees(".solved", /^Solved in 3 moves/);
    await app.press("Hand in");
    const line = await app.sees("[data-hand-in]", /^HANOI/);
    await app.keys(Key.ESCAPE);
    await app.press("Leave");
    await app.shows("AAA");

    await app.press("Teach");
    await app.press("Class");
    await (await app.find("textarea")).sendKeys(line);
    await app.sees("[data-pupil=Ada]", /3 moves/);
    const sheet = join(app.home, "class.csv");
    await chooseFile(app, "Export CSV", sheet);
    await eventually(() => readFileSync(sheet, "utf8"), /,Ada,.*,classic-2A-2C,3,1,1,1,0,3,/);

    await app.press("Add tower");
    await app.sees("[data-link]", /^\??assignment=classic-3A-3C$/);
    await type("[name=site]", "https://school.example/hanoi/");
    await app.sees("[data-link]", "https://school.example/hanoi/?assignment=classic-3A-3C");
    await eventually(() => JSON.stringify(app.stored("class.json")), /school\.example/);
    await app.relaunch();
    await app.press("Teach");
    await app.press("Class");
    await app.sees("[data-link]", /assignment=classic-3A-3C$/);
    await app.press("Show QR code");
    await app.find("dialog.qr [role=img]");
    assert.equal(await app.count("[data-pupil]"), 1);
  },
);
