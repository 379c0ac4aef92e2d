/** What other browsers and systems do differently, acted out in Chromium. */
import assert from "node:assert/strict";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const SMALL = { viewport: { width: 320, height: 568 } };

/** Starts the page again, with this script run before it. */
async function actOut(tab, script, argument) {
  await tab.page.addInitScript(script, argument);
  await tab.page.reload();
  await tab.shows("AAA");
}

/** Run in the page: storage that is kept once asked, if `willing` is true by then. */
function storageThatIs(willing) {
  Object.assign(window, { willing, asked: 0 });
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => ++window.asked && window.willing;
}

async function win(tab) {
  await tab.page.keyboard.type(THREE_DISCS);
  await tab.wins(7);
}

async function openRecords(tab) {
  await tab.press("Records");
  await tab.page.getByText("Your data").waitFor();
}

const warnings = (tab) => tab.page.locator(".eviction").count();

webTest("storage is asked to persist at the first win, and only then", async (tab) => {
  await actOut(tab, storageThatIs, true);
  await openRecords(tab);
  assert.deepEqual([await tab.page.evaluate("asked"), await warnings(tab)], [0, 0]);
  await tab.press("Play");
  await win(tab);
  await tab.press("Play again");
  await win(tab);
  await openRecords(tab);
  assert.deepEqual([await tab.page.evaluate("asked"), await warnings(tab)], [1, 0]);
});

webTest(
  "where storage does not persist, Records says so and passes on an offer to install",
  async (tab) => {
    await actOut(tab, storageThatIs, false);
    await win(tab);
    await openRecords(tab);
    await tab.sees(".eviction", /^This browser may delete your games.*Export them to be safe\.$/);
    await tab.page.evaluate(() => {
      const prompt = async () => {
        window.willing = true;
        dispatchEvent(new Event("appinstalled"));
      };
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await tab.passesAxe();
    await tab.press("Install to keep them");
    await eventually(() => warnings(tab), 0);
    await tab.focusIs("Records");
  },
  SMALL,
);

webTest("a teacher's hand-ins are as much worth keeping as a win", async (tab, { site }) => {
  await actOut(tab, storageThatIs, false);
  await tab.page.goto(`${site.url}?view=puzzles&page=class`);
  await tab.page
    .locator("[type=file]")
    .setInputFiles("crates/game/tests/saves/version-2/class.json");
  await tab.sees(".outcome", /^Added/);
  await openRecords(tab);
  assert.deepEqual([await tab.page.evaluate("asked"), await warnings(tab)], [1, 1]);
});

webTest("in Safari, and with no storage manager, Records says how to install", async (tab) => {
  await actOut(tab, () => {
    delete Navigator.prototype.storage;
    navigator.standalone = false;
  });
  await win(tab);
  await openRecords(tab);
  await tab.sees(".eviction", /may delete your games.*Add to Home Screen/);
});

webTest(
  "a button that Safari leaves unfocused keeps the focus, and the page its place",
  async (tab) => {
    await actOut(tab, () =>
      addEventListener("mousedown", (event) => {
        event.preventDefault();
        document.activeElement.blur();
      }),
    );
    await win(tab);
    await openRecords(tab);
    await tab.press("Settings");
    await tab.press("Close");
    await tab.focusIs("Settings");
    await tab.press("Clear records");
    await tab.sees("[aria-live=polite]", "Records cleared.");
    await tab.focusIs("Clear records");

    await tab.press("Restore cleared records");
    await tab.page.locator("[data-game]").waitFor();
    await tab.page.getByText("The CSV is for a spreadsheet").tap();
    const scrolled = () => tab.page.locator("main").evaluate((main) => main.scrollTop);
    const place = await eventually(scrolled);
    // Coming back to the window rescues a focus that is nowhere.
    await tab.setHidden(false);
    await tab.focusIs("Records");
    assert.equal(await scrolled(), place);
  },
  SMALL,
);

webTest(
  "the file input is in the document, as iOS needs, and lets Android offer text and bytes",
  async (tab) => {
    await openRecords(tab);
    const [chooser] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.press("Import"),
    ]);
    const input = await chooser
      .element()
      .evaluate((element) => [element.isConnected, element.accept]);
    assert.deepEqual(input, [true, ".json,text/plain,application/octet-stream"]);
    await chooser.setFiles({ name: "export", mimeType: "text/plain", buffer: Buffer.from("{}") });
    await tab.sees(".outcome", /not a Tower of Hanoi export/);
    assert.equal(await tab.page.locator("input[type=file]").count(), 0);
  },
  { userAgent: "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile" },
);

webTest("sound comes back after a call, and Settings says why it may be silent", async (tab) => {
  await tab.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.audio = this.context;
      start.call(this, at);
    };
  });
  const state = () => tab.page.evaluate("audio.state");
  await tab.tap("A");
  await eventually(state, "running");
  // At its worst, iOS leaves a device that never resumes.
  await tab.page.evaluate(() => {
    Object.defineProperty(audio, "state", { value: "interrupted" });
    audio.resume = () => new Promise(() => {});
  });
  await tab.tap("C A");
  await eventually(state, "running");
  await tab.press("Settings");
  await tab.sees("dialog", /If you hear nothing, your device may be on silent/);
});

webTest("the spoken instructions give a way to put a disc back without Escape", async (tab) => {
  const way = /To put a disc back, choose the same peg again\./;
  await tab.page.keyboard.press("l");
  await tab.sees("[aria-live=polite]", way);
  await tab.page.keyboard.type("11");
  await tab.sees("[aria-live=polite]", "Disc 1 is back on A.");
  await tab.page.keyboard.press("?");
  await tab.sees("#dialog-description", way);
});
