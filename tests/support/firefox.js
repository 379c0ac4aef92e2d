/** The web build in the system's Firefox, which Playwright cannot drive. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { drawnPosition, eventually, isSecondTap } from "./app.js";
import { firstOnPath, hasTypeface, serve } from "./browser.js";

export const DOWNLOADS = mkdtempSync(join(tmpdir(), "hanoi-"));

/** It is slow to start, so the tests share it. Each has a store of its own. */
let browser;

before(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firstOnPath("firefox-esr", "firefox"),
    defaultViewport: { width: 1000, height: 700 },
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": DOWNLOADS,
      "browser.download.alwaysOpenPanel": false,
      // Firefox asks the player whether a site's storage may persist. This one says no.
      "dom.storageManager.prompt.testing": true,
      "dom.storageManager.prompt.testing.allow": false,
    },
  });
});

after(async () => {
  await browser?.close();
  rmSync(DOWNLOADS, { recursive: true });
});

class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Clicks the button or the option with this name. */
  async press(name) {
    const find = (name) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      if (scope.getAnimations().some(({ effect }) => effect.target === scope)) return null;
      const controls = [...scope.querySelectorAll("button, label, summary")];
      return controls.find((each) =>
        [each.textContent, each.ariaLabel, each.querySelector("b")?.textContent.trim()].includes(
          name,
        ),
      );
    };
    const control = await eventually(async () =>
      (await this.page.evaluateHandle(find, name)).asElement(),
    );
    await eventually(() => control.evaluate(isSecondTap), false);
    await control.click();
  }

  sees(selector, expected) {
    return eventually(() => this.page.$eval(selector, (element) => element.textContent), expected);
  }

  shows(position) {
    return eventually(() => this.page.evaluate(drawnPosition), position);
  }

  /** Waits until the stored game has this journal. */
  saves(journal) {
    const read = () =>
      new Promise((resolve) => {
        indexedDB.open("tower-of-hanoi").onsuccess = ({ target: { result } }) => {
          const request = result.transaction("files").objectStore("files").get("game.json");
          request.onsuccess = () => resolve(request.result);
        };
      });
    const stored = async () => JSON.parse(await this.page.evaluate(read)).play.current.journal;
    return eventually(stored, journal);
  }
}

export function firefoxTest(name, body) {
  test(`in Firefox, ${name}`, async (context) => {
    const [site, profile, errors] = [await serve(), await browser.createBrowserContext(), []];
    context.after(() => profile.close().finally(site.close));
    const open = async (address = site.url) => {
      const page = await profile.newPage();
      page.on("pageerror", (error) => errors.push(String(error)));
      await page.goto(address);
      await page.waitForSelector("[data-disc]");
      await eventually(() => page.evaluate(hasTypeface));
      return new Tab(page);
    };
    await body(await open(), { open, site });
    assert.deepEqual(errors, []);
  });
}
