import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { appTest, eventually, THREE_DISCS } from "./support/app.js";
import { gameWindow, xdotool } from "./support/desktop.js";

const FILES = ["game.json", "game.json.bak", "records.json", "records.json.bak"];

function savedGame(app) {
  return app.stored("game.json").play.current;
}

/** Sets a record, then leaves a helped game of four discs two moves in, with one more to redo. */
async function playAWhile(app) {
  await app.keys(THREE_DISCS);
  await app.wins(7);
  assert.equal(
    app.stored("records.json").records.games.length,
    1,
    "the record precedes its result",
  );
  await app.press("Try 4 discs");
  await app.keys("121323hu");
  await eventually(
    () => savedGame(app),
    ({ journal }) => journal === "begin AB AC BC hint undo",
  );
}

async function findsItAll(app) {
  await app.shows("BCAA");
  await app.says("Welcome back: Classic, 4 discs, 2 moves.");
  await app.sees(".badge", "Helped");
  await app.find("#history-3.undone");
  await app.press("Records");
  await app.sees("[data-record]", /^3 discs.*7 moves/);
  await app.sees("[data-game]", /^3 discs, Classic.*7 fewest 7/);
}

appTest("kill -9 in mid-game loses neither the game nor the records", async (app) => {
  await playAWhile(app);
  await app.relaunch();
  await findsItAll(app);
  assert.equal(await app.count(".notices"), 0);
});

appTest("each stored file can be cut in half, with nothing lost", async (app) => {
  await playAWhile(app);
  await app.kill();
  for (const file of FILES) {
    const path = join(app.data, file);
    truncateSync(path, Math.floor(statSync(path).size / 2));
    const torn = readFileSync(path, "utf8");
    await app.launch();
    await findsItAll(app);
    await app.sees(".notices p", /^A saved file was damaged.*good copy/);
    const aside = await eventually(() =>
      readdirSync(app.data).find((name) => name.startsWith(`${file}.damaged`)),
    );
    assert.equal(readFileSync(join(app.data, aside), "utf8"), torn);
    await app.press("Dismiss");
    await eventually(() => app.count(".notices"), 0);
    await app.quit();
  }
});

appTest("after a crash between the backup and the main file, the newer opens", async (app) => {
  await app.keys("13");
  await eventually(() => savedGame(app).journal, "begin AC");
  const older = app.stored("game.json");
  await app.keys("12");
  await eventually(() => savedGame(app).journal, "begin AC AB");
  await app.kill();
  writeFileSync(join(app.data, "game.json"), JSON.stringify(older));
  await app.launch();
  await app.shows("CBA");
  assert.equal(await app.count(".notices"), 0);
});

for (const [name, moves, games] of [
  ["version-1", 2, 3],
  ["version-1-bests-only", 0, 0],
  ["version-1-puzzles", 2, 1],
]) {
  appTest(`${name} opens whole, and again once it is migrated`, async (app) => {
    const opensWhole = async () => {
      await app.launch();
      await app.moves(moves);
      await app.press("Records");
      await app.find("[data-record]");
      await eventually(() => app.count("[data-game]"), games);
      assert.equal(await app.count(".notices"), 0);
    };
    await app.kill();
    rmSync(app.data, { recursive: true });
    cpSync(join("crates/game/tests/saves", name), app.data, { recursive: true });
    await opensWhole();
    await eventually(() => FILES.map((file) => app.stored(file).version), [3, 3, 3, 3]);
    await app.kill();
    await opensWhole();
  });
}

appTest("quitting saves the clock as it stood", async (app) => {
  await app.keys("13");
  await app.sees("[data-stat=time]", (time) => time >= "00:02");
  await app.quit();
  assert.ok(savedGame(app).watchedMs >= 1900);
  await app.launch();
  assert.ok((await app.text("[data-stat=time]")) >= "00:01");
});

appTest("a file from a newer version is left as it is", async (app) => {
  await app.kill();
  const newer = '{"version":4,"from":"the future"}';
  mkdirSync(app.data, { recursive: true });
  for (const file of FILES) writeFileSync(join(app.data, file), newer);
  await app.launch();
  await app.sees(".notices", /newer version/);
  await app.keys(THREE_DISCS);
  await app.wins(7);
  await app.quit();
  for (const file of FILES) assert.equal(readFileSync(join(app.data, file), "utf8"), newer);
});

// File permissions would not stop a test that runs as root.
const FAULTS = {
  async full(app) {
    const limit = await app.withSizeLimit();
    limit(100);
    return () => limit("unlimited");
  },
  unwritable(app) {
    const backup = join(app.data, "records.json.bak");
    mkdirSync(backup, { recursive: true });
    return () => rmdirSync(backup);
  },
};

for (const [fault, breakDisk] of Object.entries(FAULTS)) {
  appTest(`play goes on while the disk is ${fault}, and saving resumes by itself`, async (app) => {
    const mendDisk = await breakDisk(app);
    await app.keys(THREE_DISCS);
    await app.sees(".notices", /not being saved/);
    await app.wins(7);
    mendDisk();
    await eventually(() => app.count(".notices"), 0);
    assert.equal(app.stored("records.json").records.bests[0].moves, 7);
    assert.ok(!readdirSync(app.data).some((name) => name.startsWith("saving-")));
  });
}

appTest("Erase leaves no name in any file, though one was damaged or half saved", async (app) => {
  await app.kill();
  cpSync("crates/game/tests/saves/version-2", app.data, { recursive: true });
  renameSync(join(app.data, "export.json"), join(app.data, "draft"));
  writeFileSync(join(app.data, "class.json.bak"), '{"class": ["HANOI1:');
  const naming = () =>
    readdirSync(app.data, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => name)
      .filter((name) => readFileSync(join(app.data, name), "utf8").includes("HANOI1"));
  await app.launch();
  await eventually(naming, (names) => names.some((name) => name.includes(".damaged-")));
  await app.dispatch(
    { assignment: { type: "leave" } },
    { settings: { type: "set", setting: { language: "en" } } },
  );
  await app.press("Records");
  await app.press("Erase");
  await app.press("Only pupils' work and hand-ins");
  await app.press("Erase");
  await eventually(naming, []);
  await app.relaunch();
  await app.press("Records");
  await app.find("[data-record]");
});

appTest("a second launch brings the first window forward, and writes nothing", async (app) => {
  await app.keys("13");
  const window = await gameWindow();
  xdotool("windowminimize", window);
  await eventually(() => app.run(() => document.hidden));
  assert.equal(spawnSync(app.binary, { env: app.env, timeout: 30_000 }).status, 0);
  await eventually(() => xdotool("getactivewindow"), window);
  await eventually(() => savedGame(app).journal, "begin AC");
});

appTest("a second launch that cannot find the first still writes nothing", async (app, context) => {
  await app.keys("13");
  await eventually(() => savedGame(app).journal, "begin AC");
  const second = new app.constructor(app.binary, {
    ...app.env,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${app.home}/no-bus`,
  });
  context.after(() => second.dispose());
  await second.launch();
  await second.sees(".notices", /open in another window/);
  await second.keys("12");
  await second.moves(2);
  await second.quit();
  assert.equal(savedGame(app).journal, "begin AC");
});
