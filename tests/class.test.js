import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { Key } from "selenium-webdriver";
import { encode } from "uqr";
import { App, appTest, eventually } from "./support/app.js";
import { serve } from "./support/browser.js";
import { exportOf, handInLine, PATTERN } from "./support/classroom.js";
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
    const line = await eventually(() =>
      app.run(() => document.querySelector("[data-hand-in]")?.textContent),
    );
    await app.find("[data-hand-in-code] svg");
    await app.keys(Key.ESCAPE);
    await app.press("Leave");
    await app.shows("AAA");

    await app.press("Teach");
    await app.press("Class");
    await (await app.find("textarea")).sendKeys(line);
    await app.sees("[data-pupil=Ada]", /^Ada\s+3/);
    const sheet = join(app.home, "class.csv");
    await chooseFile(app, "Export CSV", sheet);
    await eventually(() => readFileSync(sheet, "utf8"), /,Ada,.*,classic-2A-2C,3,1,1,1,0,3,/);

    const workbook = join(app.home, "class.xlsx");
    await chooseFile(app, "Export for a spreadsheet", workbook);
    await eventually(
      () => strFromU8(unzipSync(readFileSync(workbook))["xl/sharedStrings.xml"]),
      />Ada</,
    );

    await app.press("Give it to pupils");
    await app.sees(".outcome", /no address that pupils' devices can reach/);
    await type("[name=site]", "https://school.example/hanoi/");
    await app.find(".qr-code");
    await eventually(() => JSON.stringify(app.stored("class.json")), /school\.example/);
    await app.relaunch();
    await app.press("Teach");
    await app.sees(".classes li", /^Week 3\s+1 handed in/);
    await app.press("Start");
    await type("dialog input", "6b");
    const link = await (await app.find("[data-link]")).getAttribute("data-link");
    assert.equal(link, `https://school.example/hanoi/?${PATTERN}`);
  },
);

/** Run in the page: a camera that sees this code. */
function showToCamera({ data, size }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const [paper, side] = [canvas.getContext("2d"), Math.floor(480 / size)];
  setInterval(() => {
    data.flat().forEach((isDark, at) => {
      paper.fillStyle = isDark ? "black" : "white";
      paper.fillRect(side * (at % size), side * Math.floor(at / size), side, side);
    });
  }, 200);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}

appTest("the app looks for a camera, and reads a code from a stream of pictures", async (app) => {
  await app.press("Teach");
  await app.press("Collect");
  await app.sees("main .refusal", "No camera was found.");
  const { data, size } = encode(handInLine({ name: "Ada" }), { border: 4 });
  await app.run(showToCamera, { data, size });
  await app.press("Try again");
  await app.sees(".roll", "Ada");
});

appTest(
  "the app saves a file for pupils, takes a dropped backup, and goes to no other page",
  async (app) => {
    await app.press("Teach");
    await app.press("Start");
    await (await app.find("dialog input")).sendKeys("6b", Key.ENTER);
    const file = join(app.home, "pattern.html");
    await chooseFile(app, "Save as a file for pupils", file);
    await eventually(
      () => readFileSync(file, "utf8"),
      /name="assignment" content="[^"]*class=6b.*shell\.html/s,
    );

    await app.press("Records");
    await app.find("main .outcome");
    await app.run(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "backup.json"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      exportOf({ handIns: [handInLine({ name: "Ada" })] }),
    );
    await app.sees("dialog", /1 hand-in/);
    await app.keys(Key.ESCAPE);

    const site = await serve();
    await app.run(
      (address) => Object.assign(window, { isSame: true }).location.assign(address),
      site.url,
    );
    // By the time that the game has answered twice, the request would have been made.
    await app.press("Teach");
    await app.sees(".classes li", /^6b/);
    site.close();
    assert.deepEqual([await app.run(() => window.isSame), site.served], [true, []]);

    const browser = new App();
    try {
      await browser.launch(pathToFileURL(file).href);
      await browser.sees(".pupil h2", "Find the pattern · 6b");
    } finally {
      await browser.dispose();
    }
  },
);
