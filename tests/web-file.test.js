/** The whole app as one file on a disk, and an assignment as one. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";
import {
  begin,
  CLASS,
  downloaded,
  field,
  handIn,
  handInLine,
  hasPupils,
  mentions,
  paste,
  reload,
  saved,
  startClass,
} from "./support/classroom.js";
import { DEEP, FROM_DISK, ONE_FILE, onDisk } from "./support/files.js";
import { messagesOf } from "./support/messages.js";
import { model, run } from "./support/workshop.js";

/** The network is gone, and anything that the page asks for outside itself, or is refused, is a fault. */
function diskTest(name, body) {
  webTest(
    name,
    async (tab, tools) => {
      const { context, errors } = tools;
      await tab.page.goto("about:blank");
      await context.setOffline(true);
      context.on("request", (request) => {
        if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
          errors.push(request.url());
      });
      tab.page.on(
        "console",
        (message) => message.type() === "error" && errors.push(message.text()),
      );
      await body(tab, tools);
    },
    { serviceWorkers: "block" },
  );
}

/** It is pasted, since the policy refuses a style that Chromium adds to text that is filled in. */
async function passes(tab, code) {
  const editor = tab.page.locator(".cm-content");
  await editor.press("Control+a");
  await editor.evaluate((editor, code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", code);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
  assert.equal((await run(tab))[0], "passed");
}

const save = (tab) => downloaded(tab, () => tab.press("Save as a file for pupils"));

diskTest("from a disk it plays, keeps its saves, and unpacks only what it needs", async (tab) => {
  const { page } = tab;
  assert.ok(statSync(ONE_FILE).size <= 11_000_000, `${statSync(ONE_FILE).size} bytes`);
  await page.addInitScript(() => {
    const { atob } = window;
    window.unpacked = 0;
    window.atob = (text) => {
      unpacked += text.length;
      return atob(text);
    };
  });
  await page.goto(FROM_DISK);
  await tab.shows("AAA");
  await page.keyboard.type(THREE_DISCS);
  await tab.wins(7);
  assert.ok((await page.evaluate("unpacked")) < 700_000);
  await tab.press("Try 4 discs");
  await tab.tap("AB");
  await tab.saves("begin AB");
  await page.goto(FROM_DISK);
  await tab.shows("BAAA");
  await tab.press("Records");
  await tab.sees("[data-record] td", /^7 moves/);
  await reload(tab);
  await tab.sees("nav [aria-current]", "Records");
});

diskTest(
  "from a disk it takes links, and has every language, deep hints, Python and its licences",
  async (tab) => {
    const { page } = tab;
    await page.goto(FROM_DISK + DEEP);
    await tab.shows("ABDDDDDD");
    await tab.press("Hint");
    await tab.sees(".message", /disc 2 from B to D/i);
    for (const tag of readdirSync("ui/locales")) {
      await page.goto(`${FROM_DISK}?view=teach&lang=${tag}`);
      await tab.sees(".lessons h3", messagesOf(tag)("ready-title", { name: "pattern" }));
    }
    await page.goto(`${FROM_DISK}?exercise=tower`);
    await passes(tab, `import fractions\n${model("tower")}`);
    await page.goto(`${FROM_DISK}?view=learn&page=about`);
    await page.locator(".licences summary").tap();
    await tab.sees(".licences pre", /^MIT License/);
  },
);

diskTest("two copies of different versions on one device lose nothing", async (tab) => {
  const { page } = tab;
  await page.goto(FROM_DISK);
  await tab.shows("AAA");
  await page.keyboard.type(THREE_DISCS);
  await tab.wins(7);
  await saved(tab);
  // A later release has been here, and has written the records in its own way.
  const later = JSON.stringify({ version: 99, revision: 50, records: "of a later release" });
  for (const name of ["records.json", "records.json.bak"]) await tab.stored(name, later);
  await page.goto(`${onDisk("older copy.html", readFileSync(ONE_FILE))}?puzzle=classic-3A-3B`);
  await tab.sees(".notices", /newer version/);
  await page.keyboard.type("12132312313212");
  await tab.wins(7);
  await saved(tab);
  assert.equal(await tab.stored("records.json"), later);
});

diskTest("the one file saves an assignment with Python, which opens on it", async (tab) => {
  const { page } = tab;
  await page.goto(FROM_DISK + CLASS);
  await page.getByRole("button", { name: "Start" }).nth(1).tap();
  await page.getByRole("dialog").getByRole("textbox").press("Enter");
  await tab.sees("main .outcome", /no address that pupils' devices can reach/);
  await page.goto(onDisk("recursion.html", await save(tab)));
  await begin(tab, "Ada", /Exercise 1 of 3/);
  for (const number of [2, 3]) {
    await tab.press("Go on");
    await tab.sees("main h2", new RegExp(`^Exercise ${number} of 3`));
  }
  await passes(tab, model("tower"));
});

webTest(
  "the site saves an assignment as a small file, with nothing of the teacher's",
  async (tab, { site, context }) => {
    const { page } = tab;
    const title = `</script><b>"$&" & 'co'`;
    await page.goto(site.url + CLASS);
    await paste(tab, handInLine({ name: "Hedwig Kiesler" }));
    await page.goto(`${site.url}?view=teach&page=draft`);
    await field(tab, "Title").fill(title);
    await tab.press("Add tower");
    await startClass(tab, "6b");
    const file = await save(tab);
    assert.ok(Buffer.byteLength(file) < 3_000_000, `${Buffer.byteLength(file)} bytes`);
    const packed = [...file.matchAll(/data-packed="[\w./-]+">([\w+/=]+)</g)];
    const contents = packed.map(([, base64]) => gunzipSync(Buffer.from(base64, "base64")));
    assert.ok(packed.length > 40 && !mentions(file + contents.join(), "Hedwig Kiesler"));

    await context.setOffline(true);
    await page.goto(onDisk("week 3.html", file));
    await tab.sees(".pupil h2", `${title} · 6b`);
    await begin(tab, "Ada");
    await tab.tap("AC");
    await tab.shows("CAA");
    await reload(tab);
    await tab.shows("CAA");
    const line = await handIn(tab);
    await page.locator("[data-hand-in-code] svg").waitFor();
    await tab.press("Close");
    await tab.press("Leave");
    await tab.press("Learn");
    await page.getByRole("radio", { name: "Workshop" }).tap();
    await page.getByRole("combobox", { name: "Exercise" }).selectOption({ index: 2 });
    await page.locator(".cm-line").first().waitFor();
    await tab.press("Run");
    await tab.sees(".run-outcome", /^This file was saved without Python/);

    await context.setOffline(false);
    await page.goto(site.url + CLASS);
    await paste(tab, line);
    await hasPupils(tab, ["Ada"]);
    await tab.press("Give it to pupils");
    site.unreachable = /portable/;
    await tab.press("Save as a file for pupils");
    await eventually(
      () => page.locator(".by-hand").textContent(),
      /could not be saved: it needs a connection/,
    );
  },
);
