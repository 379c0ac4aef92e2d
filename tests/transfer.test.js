import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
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

    writeFileSync(json, `\ufeff${readFileSync(json, "utf8").replaceAll("\n", "\r\n")}`);
    await chooseFile(app, "Import", json);
    await app.sees("dialog li", "It adds 1 finished game to your records.");
    await app.press("Import");
    await app.sees(".outcome", "Imported 1 game and 1 new best.");
    await chooseFile(app, "Import", json);
    await app.sees(".outcome", /was here already/);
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
  await app.sees(".outcome", /^That file is over the limit of 100 MB/);
});
