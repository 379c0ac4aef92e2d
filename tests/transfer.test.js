import assert from "node:assert/strict";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { appTest, eventually, THREE_DISCS } from "./support/app.js";
import { chooseFile } from "./support/desktop.js";

appTest(
  "records are exported, cleared, restored and imported, through the file dialog",
  async (app) => {
    const [json, csv] = ["all.json", "games.csv"].map((name) => join(app.home, name));
    await app.keys(THREE_DISCS);
    await app.press("Play again");
    await app.press("Records");
    await eventually(() => app.count(".chart circle"), 2);

    await chooseFile(app, "Export everything", json);
    await app.sees(".outcome", "Exported.");
    await chooseFile(app, "Export games as CSV", csv);
    await eventually(() => readFileSync(csv, "utf8").trim().split("\r\n").length, 8);

    await app.press("Clear records");
    await app.sees("main", /No records yet/);
    await app.press("Restore cleared records");
    await app.find("[data-record]");
    await app.press("Clear records");
    await app.sees("main", /No records yet/);

    // As Windows' Notepad may save it again.
    const windows = `\ufeff${readFileSync(json, "utf8").replaceAll("\n", "\r\n")}`;
    writeFileSync(json, windows, "utf16le");
    await chooseFile(app, "Import", json);
    await app.sees("dialog li", "It adds 1 finished game to your records.");
    await app.press("Import");
    await app.sees(".outcome", "Imported 1 game and 1 new best.");
    writeFileSync(json, windows);
    await chooseFile(app, "Import", json);
    await app.sees(".outcome", /already have every game/);
    assert.equal(await app.count("[data-game]"), 1);
  },
);

appTest("a wrong or oversized file is refused with its cause", async (app) => {
  const path = join(app.home, "other.json");
  await app.press("Records");
  writeFileSync(path, '{"name": "something else"}');
  await chooseFile(app, "Import", path);
  await app.sees(".outcome", /^That file is not a Tower of Hanoi export.*Nothing was changed/);
  truncateSync(path, 100_000_001);
  await chooseFile(app, "Import", path);
  await app.sees(".outcome", /^That file is too big\. The most is 100 MB/);
});

appTest("an export that fails halfway leaves the earlier one intact", async (app) => {
  const limit = await app.withSizeLimit();
  const path = join(app.home, "all.json");
  await app.press("Records");
  await chooseFile(app, "Export everything", path);
  await app.sees(".outcome", "Exported.");
  const earlier = readFileSync(path, "utf8");
  await app.dispatch({ puzzles: { type: "moreDiscs" } });

  limit(100);
  await chooseFile(app, "Export everything", path);
  await app.sees(".outcome", /^That file could not be used/);
  assert.equal(readFileSync(path, "utf8"), earlier);
  const exports = readdirSync(app.home).filter((name) => /^all|unfinished/.test(name));
  assert.deepEqual(exports, ["all.json"]);

  limit("unlimited");
  await chooseFile(app, "Export everything", path);
  await app.sees(".outcome", "Exported.");
  assert.match(readFileSync(path, "utf8"), /"editor": "classic-5A-/);
});
