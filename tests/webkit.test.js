/** The site and the one file in WebKitGTK's own browser, whose engine is Safari's. */
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { App, eventually, SLIPPED } from "./support/app.js";
import { serve } from "./support/browser.js";
import { DEEP, FROM_DISK } from "./support/files.js";

function webkitTest(name, body) {
  for (const place of ["the site", "the one file"]) {
    test(`in WebKitGTK, ${place} ${name}`, async (context) => {
      const [site, browser] = [await serve(), new App()];
      context.after(() => browser.dispose().finally(site.close));
      const address = place === "the site" ? site.url : FROM_DISK;
      await body(await browser.launch(address), address);
      await browser.assertNoErrors();
    });
  }
}

/** Run in a worker, as the game's own reading is: from a disk, WebKit shows a page no database of a worker's. */
function readSaves() {
  const opening = indexedDB.open("tower-of-hanoi");
  // It is for the game to make, and WebKit forgets one that is empty.
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = (event) => postMessage(String(event.preventDefault()));
  opening.onsuccess = ({ target: { result } }) => {
    const request = result.transaction("files").objectStore("files").getAll();
    request.onsuccess = () => postMessage(request.result.join());
  };
}

const inWorker = (script) =>
  new Promise((resolve) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    worker.onmessage = ({ data }) => resolve(worker.terminate() ?? data);
  });

const isSaved = (browser, text) =>
  eventually(() => browser.run(inWorker, `(${readSaves})()`), new RegExp(text), 30_000, 250);

webkitTest(
  "is played by drag and key, reviewed, saved, and gives a deep hint",
  async (browser, address) => {
    await browser.drag("A", "B");
    await browser.shows("BAA");
    await isSaved(browser, "begin AB");
    await browser.visit(address);
    await browser.shows("BAA");
    await browser.keys(SLIPPED.slice(2));
    await browser.wins(9);
    await browser.press("Review");
    await browser.find(".review");
    await browser.visit(address + DEEP);
    await browser.shows("ABDDDDDD");
    await browser.press("Hint");
    await browser.sees(".message", /disc 2 from B to D/i);
  },
);

webkitTest("opens after a page was left in mid-save, and after Back", async (browser, address) => {
  for (let round = 0; round < 4; round++) {
    await browser.visit(`${address}?assignment=classic-1A-1C&title=${round}`);
    await (await browser.find(".pupil input")).sendKeys("Ada", Key.ENTER);
    await browser.shows("A");
    await browser.keys("13");
    await browser.press("Hand in");
    await browser.find("[data-hand-in-code] svg");
    await browser.visit(`${address}?puzzle=classic-4A-4C`);
  }
  await browser.visit(`${address}?view=records`);
  await browser.run(() => history.back());
  // Only a game that is running can give a hint.
  await eventually(async () => {
    await browser.keys("h");
    return browser.count(".top-bar .badge");
  }, 1);
});

webkitTest(
  "gives a lesson in Arabic, takes an assignment to its table, and runs Python",
  async (browser, address) => {
    await browser.visit(`${address}?learn=recursive&move=1&lang=ar`);
    await browser.shows("BAAA");
    await browser.find("html[dir=rtl] .code b");

    await browser.visit(`${address}?assignment=classic-1A-1C`);
    await (await browser.find(".pupil input")).sendKeys("Ada", Key.ENTER);
    await browser.shows("A");
    await browser.keys("13");
    await browser.press("Hand in");
    await browser.find("[data-hand-in-code] svg");
    const line = await browser.run(() => document.querySelector("[data-hand-in]").textContent);
    await browser.visit(`${address}?view=teach`);
    await (await browser.find("textarea")).click();
    await browser.run((line) => document.execCommand("insertText", false, line), line);
    await browser.sees("[data-pupil=Ada]", /^Ada\s+1/);

    await browser.visit(`${address}?exercise=tower`);
    await browser.find(".cm-line");
    await browser.press("Run");
    await eventually(() => browser.count("[data-verdict=failed]"), 1, 90_000);
  },
);
