/** Getting hand-ins to the teacher: by camera, and in files. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { eventually } from "./support/app.js";
import { webTest, withPhone } from "./support/browser.js";
import { film, screensOf, withCamera } from "./support/camera.js";
import {
  button,
  CLASS,
  doPattern,
  field,
  handIn,
  handInLine,
  hasPupils,
  lessonLine,
  paste,
  reload,
  saved,
} from "./support/classroom.js";

const names = ({ page }, isIn) => page.locator(`.roll [data-in=${isIn}]`).allTextContents();

test("two pupils who take turns at the camera are read, and ticked off the list", async () => {
  let mjpeg;
  await withPhone(async (pupil, { site, context }) => {
    const shown = [];
    for (const name of ["Zoë", "lin wei"]) {
      await doPattern(pupil, site, name);
      await handIn(pupil);
      await pupil.sees("dialog hgroup", new RegExp(`^${name}Find the pattern · 6b`));
      shown.push(await screensOf(pupil));
    }
    const [[a1, ...a], b] = shown;
    assert.ok(a.length > 0, "A usual hand-in has several parts.");
    // The second pupil cuts in, and the parts come in no order.
    mjpeg = await film(context, [...a, ...b.toReversed(), a1]);
  });

  await withCamera(mjpeg, async (tab, { site }) => {
    const { page } = tab;
    await page.goto(site.url + CLASS);
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.beeps = 0;
      OscillatorNode.prototype.start = function (at) {
        beeps++;
        start.call(this, at);
      };
    });
    await tab.press("Collect");
    await eventually(() => names(tab, true), ["lin wei", "Zoë"]);
    await tab.sees(".collected", /handed in/);
    await tab.sees("hgroup", /Find the pattern · 6b, 2 handed in/);
    assert.ok((await page.evaluate("beeps")) >= 2);

    await page.getByText("Class list").tap();
    await page.locator("textarea").fill("Adeyemi, Zoe\nWei\tLin\n\nLin Omar\n");
    await eventually(() => names(tab, false), ["Lin Omar"]);
    await tab.sees("hgroup", /2 of 3 handed in/);
    await tab.passesAxe();

    const track = () =>
      page.evaluateHandle(() => document.querySelector("video").srcObject?.getTracks()[0]);
    const stateOf = (track) => track.evaluate((track) => track?.readyState);
    const first = await track();
    await tab.setHidden(true);
    await eventually(() => stateOf(first), "ended");
    await tab.setHidden(false);
    await eventually(async () => stateOf(await track()), "live");
    const second = await track();
    await tab.press("Done");
    await hasPupils(tab, ["lin wei", "Zoë"]);
    assert.equal(await stateOf(second), "ended");
    await tab.sees("[data-pupil=Zoë]", /^Zoë\s*13112547/);
    assert.ok((await saved(tab)).length < 20_000, "No picture is kept.");
  });
});

test("a camera that is refused is told plainly, with the other way", () =>
  withCamera(
    undefined,
    async (tab, { site }) => {
      await tab.page.goto(`${site.url}?view=teach&page=collect`);
      await tab.sees("main .card", /^The camera was not allowed\..*paste or drop/);
      await tab.sees("[aria-live=polite]", /^The camera was not allowed/);
    },
    false,
  ));

webTest(
  "with no camera, the list still shows who is missing, and guesses nobody",
  async (tab, { site }) => {
    await tab.page.goto(site.url + CLASS);
    await paste(
      tab,
      ...["Ana", "Sam", "Ánh"].map((name) => lessonLine({ name, counts: [1, 3, 7, 15, 31] })),
    );
    await tab.press("Collect");
    await tab.sees("main .refusal", "No camera was found.");
    await tab.page.getByText("Class list").tap();
    await tab.page.locator("textarea").fill("Ana Silva, Sam Lee, Sam Roy, Anh, Ánh");
    await reload(tab);
    await eventually(() => names(tab, false), ["Sam Lee", "Sam Roy", "Anh"]);
    await tab.sees("section:last-of-type:has(.roll)", "Handed in, but not found on the list: 1Sam");
    await tab.press("Done");
    await tab.press("Sam");
    await field(tab, "Name").fill("Roy, Sam");
    await field(tab, "Name").press("Enter");
    await hasPupils(tab, ["Ana", "Roy, Sam", "Ánh"]);
    await button(tab, "Collect").press("Enter");
    await eventually(() => names(tab, false), ["Sam Lee", "Anh"]);
  },
);

webTest("a zip is opened, and each file that gave no hand-in is named", async (tab, { site }) => {
  const [ada, bo, cy] = ["Ada", "Bo", "Cy"].map((name) => handInLine({ name }));
  const zip = zipSync({
    "Ada/work.txt": strToU8(ada.replace("HANOI", "hanoi")),
    "Bo/onlinetext.html": strToU8(`<p>TOWER OF HANOI 2: ${bo.replace(/.{50}/g, "$&<br>")}</p>`),
    "Cy/work.txt": strToU8(cy.slice(0, 60)),
    "Di/essay.txt": strToU8("I forgot."),
  });
  const files = Object.entries({
    "class.zip": zip,
    "torn.zip": zip.slice(0, 200),
    "photo.jpg": new Uint8Array(6 << 20),
    "empty.txt": [],
  }).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
  await tab.page.goto(site.url + CLASS);
  await tab.page.locator("[type=file]").setInputFiles(files);
  await hasPupils(tab, ["Ada", "Bo"]);
  const told = await tab.page.locator("main .refusal").allTextContents();
  assert.equal(told.length, 5);
  for (const [at, fault] of [
    /torn\.zip/,
    /^photo\.jpg was not read/,
    /^empty\.txt has no hand-in/,
    /^Di\/essay\.txt has no hand-in/,
    /from Cy, in Cy\/work\.txt: damaged/,
  ].entries())
    assert.match(told[at], fault);
  await tab.sees("[aria-live=polite]", /^Added 2 hand-ins.*essay\.txt/);
});
