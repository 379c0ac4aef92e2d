import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const SOLUTION = "AC AB CB AC BA BC AC";

webTest("at most 450 KB is fetched before play, and the rest after", async ({ page }, { site }) => {
  const playableAt = await eventually(() =>
    page.evaluate(
      () => performance.timeOrigin + performance.getEntriesByName("playable")[0].startTime,
    ),
  );
  const early = site.served.filter(({ at }) => at < Math.floor(playableAt)).map(({ name }) => name);
  const gzipped = (name) => gzipSync(readFileSync(join("target/web", name))).length;
  const bytes = early.reduce((sum, name) => sum + gzipped(name), 0);
  assert.ok(early.some((name) => name.endsWith(".wasm")) && bytes <= 450_000, `${bytes} bytes`);
  // The service worker fetches the whole game.
  assert.ok(!early.includes("sw.js"), String(early));

  const files = readdirSync("target/web", { recursive: true }).filter(
    (name) => name.includes(".") && !/^(licences|python|portable)/.test(name),
  );
  await eventually(
    () => files.filter((file) => !site.served.some(({ name }) => name === file)),
    [],
  );
});

webTest(
  "a finger drags and taps; a cancelled touch and a second finger are harmless",
  async (tab) => {
    await tab.touch("touchStart", "A");
    await tab.touch("touchMove", "C");
    await tab.touch("touchEnd");
    await tab.shows("CAA");
    await tab.tap("AB");
    await tab.shows("CBA");

    await tab.touch("touchStart", "C");
    await tab.touch("touchMove", "B");
    await tab.sees(".message", "Lifted disc 1.");
    await tab.touch("touchCancel");
    await tab.sees(".message", "Disc 1 is back on C.");

    await tab.touch("touchStart", "C");
    await tab.touch("touchMove", "B");
    await tab.touch("touchStart", "B", "A");
    await tab.touch("touchMove", "B", "C");
    await tab.touch("touchEnd");
    await tab.shows("BBA");
    await tab.sees("[data-stat=moves]", "3");
    assert.deepEqual(
      await tab.page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]),
      [0, 1, ""],
    );
  },
);

webTest("a tap counts straight after a flick", async (tab) => {
  const [from, to] = [await tab.centre("A"), await tab.centre("C")];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [to]],
    ["touchEnd", []],
  ]) {
    await tab.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await tab.shows("CAA");
  await tab.tap("AB");
  await tab.shows("CBA");
});

webTest("the phone turns in mid-game, and every control stays on the screen", async (tab) => {
  for (let more = 0; more < 13; more++) await tab.press("More discs");
  const rest = "A".repeat(14);
  await tab.page.keyboard.type("..");
  for (const [width, height] of [
    [844, 390],
    [568, 320],
    [320, 568],
    [360, 640],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await tab.shows(`BC${rest}`);
    const misfits = () =>
      [...document.querySelectorAll("button")]
        .filter((button) => button.checkVisibility())
        .filter((button) => {
          const { right, bottom, width, height } = button.getBoundingClientRect();
          return (
            right > innerWidth + 1 || bottom > innerHeight + 1 || Math.min(width, height) < 43.9
          );
        })
        .map((button) => button.textContent);
    await eventually(() => tab.page.evaluate(misfits), []);
  }
  await tab.tap("B");
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.tap("C");
  await tab.shows(`CC${rest}`);
});

webTest(
  "after one visit it reloads offline, where the player was",
  async (tab, { site, context }) => {
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    assert.deepEqual((await tab.devtools.send("Page.getAppManifest")).errors, []);
    await tab.tap("AC");
    await eventually(() => tab.stored("game.json"), /"journal":"begin AC"/);
    site.close();
    await context.setOffline(true);
    await tab.page.reload();
    await tab.shows("CAA");
    await tab.press("Hint");
    await tab.sees(".message", "Hint: move disc 2 from A to B.");
    await tab.press("Learn");
    await tab.page.getByLabel("Lesson").tap();
    await tab.press("Step forward");
    await tab.sees(".message", /disc 1 goes from A to B/);
  },
);

webTest("a new release takes over whole, and keeps the game", async (tab, { site }) => {
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await tab.tap("AB");
  await eventually(() => tab.stored("game.json"), /"journal":"begin AB"/);
  site.edit = (name, content) => {
    if (name === "sw.js") return String(content).replace('"id":"', '"id":"next');
    return name === "index.html" ? String(content).replace("<body", "<body data-next") : content;
  };
  await tab.page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await tab.page.reload();
  assert.equal(await tab.page.locator("body[data-next]").count(), 1);
  await tab.shows("BAA");
});

webTest("two tabs keep each other's records", async (one, { open }) => {
  const other = await open();
  await one.page.keyboard.type(THREE_DISCS.slice(0, -1));
  await other.page.keyboard.type(`1221${THREE_DISCS.slice(0, -1)}`);
  await Promise.all([one, other].map(({ page }) => page.keyboard.press("3")));
  for (const tab of [one, other]) {
    await tab.page.bringToFront();
    await tab.sees(".result .summary", /^Solved/);
  }
  for (const tab of [one, other, await open()]) {
    await tab.page.bringToFront();
    await tab.press("Records");
    await eventually(() => tab.page.locator("[data-game]").count(), 2);
  }
});

webTest("a torn save is recovered, and an export comes back in", async (tab) => {
  await tab.tap(SOLUTION);
  await tab.wins(7);
  await tab.stored("records.json", '{"version":1,"rec');
  await tab.page.reload();
  await tab.sees(".notices", /good copy/);
  await tab.press("Records");
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.press("Export everything"),
  ]);
  await tab.press("Clear records");
  await tab.sees(".outcome", "Records cleared.");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Import")]);
  // As Notepad may have saved it again.
  const buffer = Buffer.from(`\ufeff${readFileSync(await download.path(), "utf8")}`, "utf16le");
  await chooser.setFiles({ name: "export.json", mimeType: "application/json", buffer });
  await tab.page.getByRole("dialog").getByRole("button", { name: "Import" }).tap();
  await tab.sees(".outcome", "Imported 1 game and 1 new best.");
});

webTest(
  "announcements reach the live region, even the same one twice and inside a dialog",
  async (tab) => {
    await tab.page.evaluate(() => {
      window.heard = [];
      new MutationObserver((changes) => {
        const live = changes.filter(({ target }) => target.ariaLive);
        heard.push(
          ...live.map(
            ({ target }) => (target.closest("dialog") ? "in dialog: " : "") + target.textContent,
          ),
        );
      }).observe(document.body, { subtree: true, childList: true });
    });
    const expected = [];
    const hears = (words) =>
      expected.push(words) && eventually(() => tab.page.evaluate(() => heard), expected);
    for (const [peg, words] of [
      ["B", "Peg B is empty."],
      ["B", "Peg B is empty."],
      ["A", "Lifted disc 1."],
    ]) {
      await tab.page
        .getByRole("toolbar", { name: "Board" })
        .getByRole("button", { name: `Peg ${peg}` })
        .dispatchEvent("click");
      await hears(words);
    }
    await tab.press("Move history");
    await tab.page.getByLabel("Type a move").fill("a to c");
    await tab.page.keyboard.press("Enter");
    await hears("in dialog: Disc 1, A to C.");
    await tab.page.evaluate(axe.source);
    assert.deepEqual(
      (await tab.page.evaluate(() => axe.run())).violations.map(({ id }) => id),
      [],
    );
  },
);

webTest("Back closes a dialog, then leaves the view, and only then the app", async (tab) => {
  const back = () => tab.page.evaluate(() => history.back());
  await tab.press("Settings");
  await tab.press("Close");
  await tab.press("Records");
  await tab.press("Settings");
  await eventually(() => tab.page.evaluate(() => history.state?.dialog), "settings");
  await back();
  await eventually(() => tab.page.locator("dialog").count(), 0);
  await tab.sees("nav [aria-current]", "Records");
  await back();
  await tab.shows("AAA");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

webTest("the first touch unlocks the sound, and vibration can be turned off", async (tab) => {
  await tab.page.evaluate(() => {
    window.felt = [];
    navigator.vibrate = (pattern) => felt.push(Array.isArray(pattern) ? "refusal" : "landing");
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.audio = this.context;
      start.call(this, at);
    };
  });
  await tab.tap("A");
  await eventually(() => tab.page.evaluate(() => audio.state), "running");
  await tab.tap("C B");
  await tab.sees(".message", "Peg B is empty.");
  await tab.press("Settings");
  await tab.page.getByRole("radiogroup", { name: "Vibration" }).getByLabel("Off").tap();
  await tab.press("Close");
  await tab.tap("AB");
  await tab.shows("CBA");
  assert.deepEqual(await tab.page.evaluate(() => felt), ["landing", "refusal"]);
});

webTest("four pegs are searched and auto-solved in the worker", async (tab) => {
  await tab.press("Rules: Classic");
  await tab.page.getByRole("button", { name: /^Reve's/ }).tap();
  await tab.tap("AD");
  await tab.press("Auto-solve");
  await tab.sees(".result", /^Solved, with helpSolved in 6 moves/);
});

webTest("the site carries the licences of what it includes", async (_tab, { site }) => {
  const licence = async (name) => (await fetch(`${site.url}licences/${name}.txt`)).text();
  assert.match(await licence("Fluent"), /Apache License\s+Version 2\.0/);
  assert.match(await licence("Inter"), /SIL Open Font License/);
});

webTest(
  "a link sets a puzzle, and a bad one names its cause",
  async (tab, { site }) => {
    await tab.page.goto(`${site.url}?puzzle=classic-CCA-AAC`);
    await tab.shows("CCA");
    await tab.press("Puzzles");
    await tab.page.getByLabel("Editor").tap();
    await tab.page.locator(".on-board").getByRole("button", { name: "Copy link" }).tap();
    const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
    await eventually(copied, `${site.url}?puzzle=classic-CCA-AAC`);
    await tab.press("Play");
    await tab.tap("AB CB CA BA BC");
    await tab.press("Next puzzle");
    await tab.shows("CBBA");
    await eventually(() => tab.stored("game.json"), /CBBA/);
    await tab.page.reload();
    await tab.sees(".top-bar .name", /The detour 2/);

    await tab.page.goto(`${site.url}?puzzle=classic-CCA-AC`);
    await tab.sees(".message", /The start has 3 discs, but the goal has 2/);
    await tab.shows("CBBA");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

for (const timezoneId of ["Pacific/Auckland", "America/Los_Angeles"]) {
  webTest(
    `the daily puzzle is that of the date in ${timezoneId}`,
    async (tab) => {
      const offset = timezoneId.startsWith("Pacific") ? "00:30+13:00" : "23:30-08:00";
      await tab.page.clock.setFixedTime(new Date(`2026-01-01T${offset}`));
      await tab.press("Puzzles");
      await tab.page.getByRole("button", { name: /^Daily puzzle/ }).tap();
      await tab.shows("BCBAAA");
    },
    { timezoneId },
  );
}

webTest(
  "a list too long to show is still pasted and checked",
  async (tab) => {
    await tab.press("Teach");
    await tab.page.getByLabel("Checker").tap();
    const list = `${"A -> B\nB -> A\n".repeat(20_000)}A -> B\nA -> C\nB -> C\n`;
    await tab.page.evaluate((list) => navigator.clipboard.writeText(list), list);
    await tab.page.locator(".checker textarea").press("Control+V");
    await tab.page.getByPlaceholder("40,003 lines pasted").waitFor();
    await tab.press("Check");
    await tab.sees(
      ".marking h3",
      /^Solved: 2 discs from A to C\. 40,003 moves, 40,000 over the par of 3\./,
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
