/** Real hosts, and browsers that cannot run the game. */
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { downloaded, exportOf, handInLine } from "./support/classroom.js";
import { FROM_DISK } from "./support/files.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The host has a folder of its own, which no service worker has been in. */
function hostTest(name, answer, start) {
  webTest(`on a host that ${name}, it works offline`, async (tab, { site, context }) => {
    const folder = `${site.url}odd/`;
    site.answer = (request, response) => {
      const path = request.url.split("?")[0];
      request.url = request.url.replace("odd/", "");
      return path.includes("odd/") && answer(path, response);
    };
    await tab.page.goto("about:blank");
    await (await context.newCDPSession(tab.page)).send("Storage.clearDataForOrigin", {
      origin: new URL(folder).origin,
      storageTypes: "all",
    });
    await tab.page.goto(folder + start);
    await isControlled(tab.page);
    site.unreachable = /./;
    for (const address of ["index.html", ""]) {
      await tab.page.goto(`${folder}${address}?puzzle=classic-4A-4C`);
      await tab.shows("AAAA");
    }
  });
}

hostTest(
  "has no index for a folder",
  (path, response) => path.endsWith("/") && response.writeHead(403).end(),
  "index.html",
);

hostTest(
  "redirects index.html",
  (path, response) =>
    path.endsWith("index.html") && response.writeHead(308, { location: "./" }).end(),
  "",
);

webTest(
  "a page that stays open through two updates can still fetch its views",
  async (tab, { site }) => {
    const { page } = tab;
    await isControlled(page);
    const builds = () => page.evaluate(async () => (await caches.keys()).length);
    const update = async (id) => {
      // The new release has none of the views that this page will ask for.
      site.edit = (name, content) =>
        name === "sw.js"
          ? String(content)
              .replace('"id":"', `"id":"${id}`)
              .replace(/"assets\/Learn[^"]*",/, "")
          : content;
      await page.evaluate(async () => {
        const taken = new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("controllerchange", resolve),
        );
        await (await navigator.serviceWorker.getRegistration()).update();
        await taken;
      });
    };
    for (const id of ["second", "third"]) await update(id);
    site.unreachable = /Learn/;
    await tab.press("Learn");
    await page.locator(".course").waitFor();
    assert.equal(await builds(), 3);
    await page.goto(`${site.url}?view=records`);
    await update("fourth");
    await eventually(builds, 2);
  },
);

for (const [cause, spoil, words] of [
  ["WebAssembly is off", () => delete window.WebAssembly, /^The game needs WebAssembly/],
  [
    "the browser is too old",
    () => Object.assign(CSS, { supports: () => false }),
    /^This browser is too old/,
  ],
]) {
  webTest(`where ${cause}, the site and the one file say so`, async (tab, { site }) => {
    await tab.page.addInitScript(spoil);
    for (const address of [site.url, FROM_DISK]) {
      await tab.page.goto(address);
      await tab.sees("[role=alert]:visible", words);
      assert.equal(await tab.page.locator("#loading:visible, [data-disc]").count(), 0);
    }
    await tab.page.goto(`${site.url}?lang=ar`);
    await tab.sees("html[lang=ar][dir=rtl] [role=alert]", /المتصفح/);
  });
}

webTest(
  "the site's page, opened from a disk, names the one file",
  async (tab) => {
    await tab.page.goto(pathToFileURL(resolve("target/web/index.html")).href);
    await tab.sees(
      "[role=alert]:visible",
      /^Diese Seite läuft nur von einer Website.*tower-of-hanoi\.html/,
    );
  },
  { locale: "de-AT" },
);

webTest("a download has its type", async (tab) => {
  await tab.page.keyboard.type(THREE_DISCS);
  await tab.press("Records");
  await tab.page.evaluate(() => {
    const { createObjectURL } = URL;
    window.types = [];
    URL.createObjectURL = (file) => types.push(file.type) && createObjectURL(file);
  });
  for (const name of ["Export everything", "Export games as CSV"])
    await downloaded(tab, () => tab.press(name));
  assert.deepEqual(await tab.page.evaluate("types"), ["application/json", "text/csv"]);
});

webTest(
  "a backup that is dropped on Records is offered, and anywhere else is refused",
  async (tab) => {
    const drop = (text) =>
      tab.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "tower-of-hanoi.json"));
        const event = (type) =>
          new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
        return ["dragover", "drop"].map((type) =>
          document.querySelector("main").dispatchEvent(event(type)),
        );
      }, text);
    assert.deepEqual(await drop("{}"), [false, false]);
    await tab.press("Records");
    await tab.page.getByRole("button", { name: "Import" }).waitFor();
    await eventually(
      async () =>
        (await drop(exportOf({ handIns: [handInLine({ name: "Ada" })] }))) &&
        tab.page.locator("dialog").count(),
    );
    await tab.sees("dialog", /1 hand-in/);
  },
);
