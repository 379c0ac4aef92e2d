import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { appTest, eventually, THREE_DISCS } from "./support/app.js";
import { gameWindow, xdotool } from "./support/desktop.js";

const moveCount = async (app) => Number(await app.text("[data-stat=moves]"));

appTest("a hint fits the position, and the game then sets no record", async (app) => {
  await app.keys("13");
  await app.press("Hint");
  await app.says("Hint: move disc 2 from A to B.");
  assert.ok(await (await app.find(".arrow path")).isDisplayed());
  await app.press("Undo");
  await app.keys(THREE_DISCS);
  await app.sees(".result h3", "Solved, with help");
  assert.equal(await app.count(".result .stars"), 0);
  await app.press("Records");
  await app.sees("main", /No records yet/);
});

appTest("auto-solve pauses, steps, resumes and yields to the player", async (app) => {
  for (let more = 0; more < 5; more++) await app.press("More discs");
  await app.press("Auto-solve");
  await eventually(
    () => moveCount(app),
    (moves) => moves >= 2,
  );
  await app.press("Pause");
  await app.says(/^Paused/);
  const paused = await moveCount(app);
  await app.press("Step forward");
  await app.moves(paused + 1);
  await app.keys(",,");
  await app.moves(paused - 1);
  await app.press("Resume");
  await eventually(
    () => moveCount(app),
    (moves) => moves > paused,
  );
  await app.keys("1");
  await app.says(/^Lifted/);
  assert.equal(await app.count(".playback"), 0);

  await app.press("Auto-solve");
  await (await app.find("input[type=range]")).sendKeys(Key.END);
  await app.sees(".result", /^Auto-solvedThat took 255 moves/);
  assert.equal(await app.count(".result .stars, .bettered"), 0);
});

appTest("the history goes to any of 65,535 moves, with few rows on the page", async (app) => {
  const tower = (discs, from, to, via) =>
    discs
      ? `${tower(discs - 1, from, via, to)}${from}${to} ${tower(discs - 1, via, to, from)}`
      : "";
  const moves = tower(16, "A", "C", "B").trim();
  await app.dispatch(
    { play: { type: "chooseList", code: "classic-16A-16C", moves, cut: null } },
    { board: { type: "stop" } },
  );
  await (await app.find("[role=listbox]")).sendKeys(Key.END);
  await app.moves(65535);
  await app.find("#history-65535[aria-current=true]");
  await app.run(() => {
    const list = document.querySelector("[role=listbox]");
    list.scrollTop = (list.scrollHeight - list.clientHeight) / 2;
  });
  await (await app.find("#history-32768")).click();
  await app.moves(32768);
  await app.shows(`${"B".repeat(15)}C`);
  assert.ok((await app.count("[role=option]")) < 50);
  await (await app.find("[role=listbox]")).sendKeys(Key.HOME, Key.DOWN, Key.DOWN);
  await app.shows(`BC${"A".repeat(14)}`);
});

appTest("a restart and a change of puzzle are undone and redone", async (app) => {
  await app.keys("1312");
  await app.press("Restart");
  await app.press("More discs");
  await app.shows("AAAA");
  await app.keys("uu");
  await app.shows("CBA");
  await app.moves(2);
  await app.press("Redo");
  await app.shows("AAA");
});

appTest("a record and the settings survive a restart of the app", async (app) => {
  await app.keys("m1221", THREE_DISCS);
  await app.sees(".result", /Solved in 9 moves.*Can you do it in 7\? Your first record here/);
  await app.press("Try 4 discs");
  await app.shows("AAAA");
  await app.press("Settings");
  await app.press("Dark");
  await app.find("html[data-theme=dark]");
  await eventually(() => app.stored("settings.json").settings.theme, "dark");

  await app.relaunch();
  await app.find("html[data-theme=dark] [title=Mute][aria-pressed=true]");
  await app.press("Records");
  await app.sees("[data-record] th", /^3 discs.*Easy Fewest possible: 7$/);
  await app.sees("[data-record] td", /^9 moves \d+\.\d\ds/);
  await app.find("[data-record] [aria-label='2 of 3 stars']");
});

appTest("the clock starts at the first lift, and stops while the window is hidden", async (app) => {
  assert.equal(await app.text("[data-stat=time]"), "00:00");
  await app.keys("11");
  await app.sees("[data-stat=time]", (time) => time >= "00:01");
  await app.run(() => {
    const { callbacks } = __TAURI_INTERNALS__;
    window.running = [];
    for (const [id, callback] of callbacks) {
      callbacks.set(id, (data) => {
        running.push(data.message?.view.board.clock.running);
        callback(data);
      });
    }
  });
  const window = await gameWindow();
  xdotool("windowminimize", window);
  await eventually(() => app.run(() => running.at(-1)), false);
  xdotool("windowactivate", window);
  await eventually(() => app.run(() => running.at(-1)), true);
});

appTest("the page reaches neither the store nor any address", async (app) => {
  const store = await app.run(() =>
    __TAURI_INTERNALS__.invoke("plugin:store|load", { path: "records.json" }).catch(String),
  );
  assert.match(store, /not allowed/);
  const blocked = await app.run(
    (url) =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
        fetch(url, { mode: "no-cors" }).then(
          () => resolve("fetched"),
          () => {},
        );
      }),
    `${app.url}/status`,
  );
  assert.equal(blocked, "connect-src");
});

appTest("views and puzzles have addresses, which Back and a reload follow", async (app) => {
  const isAt = (query) =>
    eventually(() => app.run(() => location.href), `tauri://localhost/${query}`);
  const back = () => app.run(() => history.back());
  await app.press("More discs");
  await app.keys("12");
  await isAt("?puzzle=classic-4A-4C");
  await app.press("Puzzles");
  await app.press("Editor");
  await isAt("?view=puzzles&page=editor");
  await app.driver.navigate().refresh();
  await app.find(".editor");
  await app.press("Settings");
  await app.find("dialog");
  await back();
  await eventually(() => app.count("dialog"), 0);
  await app.find(".editor");
  await back();
  await app.find(".tile");
  await back();
  await app.shows("BAAA");
  await isAt("?puzzle=classic-4A-4C");
});

appTest("the game goes on when WebKit has had too many changes of address", async (app) => {
  // A held arrow key among the pages of a view makes as many.
  const refusal = await app.run(() => {
    try {
      for (let change = 0; change < 1000; change++) history.replaceState(null, "");
    } catch (error) {
      document.querySelector("nav button:last-of-type").click();
      return error.name;
    }
  });
  assert.equal(refusal, "SecurityError");
  await app.sees("main", /No records yet/);
  await eventually(() => app.run(() => location.search), "?view=records");
});

appTest("a message that the game cannot read is refused, and the game goes on", async (app) => {
  const refusals = await app.run(() =>
    Promise.all([
      __TAURI_INTERNALS__
        .invoke("query", { query: { play: { type: "history", take: -1 } } })
        .catch(String),
      __TAURI_INTERNALS__
        .invoke("dispatch", { intents: [{ board: 7 }, { board: { type: "typed", text: "ac" } }] })
        .catch(String),
    ]),
  );
  for (const refusal of refusals) assert.match(refusal, /^The game cannot read/);
  await app.shows("CAA");
});
