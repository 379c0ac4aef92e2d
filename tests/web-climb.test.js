/** Climb on the smallest phone, by touch and by ear. */
import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";

const SMALL = { viewport: { width: 320, height: 568 } };
const SPOKEN = "[aria-live=polite]";

const stage = (tab, name) => tab.page.locator(`[data-stage=${name}]`).waitFor();
const level = (tab, number) => tab.sees("[data-stat=level]", String(number));
const hearts = (tab, left) =>
  eventually(() => tab.page.locator(".hearts :not(.lost) > path").count(), left);

async function follow(tab, site, query) {
  await tab.page.goto(site.url + query);
  await tab.page.locator(".climb [data-disc]").first().waitFor();
}

async function saves(tab, slips) {
  const read = async () => JSON.parse(await tab.stored("climb.json")).climb.runs[0].slips.length;
  await eventually(read, slips);
}

/** The second tap slides a little. Its stamp makes it quick, however long `between` takes. */
async function doubleTapShakily({ page, devtools }, name, between) {
  const box = await page.getByRole("button", { name }).boundingBox();
  const [x, y, timestamp] = [box.x + box.width / 2, box.y + box.height / 2, Date.now() / 1000];
  const mouse = (type, slide = 0) =>
    devtools.send("Input.dispatchMouseEvent", {
      type,
      x: x + slide,
      y,
      button: "left",
      clickCount: 1,
      timestamp,
    });
  await mouse("mousePressed");
  await mouse("mouseReleased");
  await between();
  await mouse("mousePressed");
  await mouse("mouseMoved", 17);
  await mouse("mouseReleased", 17);
}

webTest(
  "three slips end a climb, and each can be retried",
  async (tab, { site }) => {
    await follow(tab, site, "?page=climb&seed=7");
    await tab.sees(
      SPOKEN,
      /^Level 1\. Peg A, disc 3\..* Goal: discs 1 to 3 on A\. 2 moves to go\./,
    );
    await tab.tap("BA");
    await tab.sees(
      SPOKEN,
      /^That slip costs a heart.* Better was disc 2 from C to A\. 2 hearts left/,
    );
    await stage(tab, "playing");
    await tab.shows("BCA");
    await tab.sees(".message", /Better was disc 2 from C to A\.$/);
    await tab.passesAxe();
    await saves(tab, 1);
    await tab.page.reload();
    await hearts(tab, 2);

    for (const left of [1, 0]) {
      await stage(tab, "playing");
      await tab.tap("BC");
      await hearts(tab, left);
    }
    await tab.focusIs("You reached level 1");
    await tab.sees(SPOKEN, /Better was .* You reached level 1\. Best: level 1\.$/);
    await tab.passesAxe();
    await tab.press("Level 1, move 1");
    await tab.tap("CA BA");
    await tab.sees(".climb-ending li small", "Solved.");
    await doubleTapShakily(tab, "New climb", () => hearts(tab, 3));
    await tab.page.keyboard.press("s");
    await tab.sees(SPOKEN, /^Level 1\. 2 moves to go\./);
    assert.equal(await tab.page.locator(".held").count(), 0);
    await tab.press("Leave Climb");
    await tab.sees(".climb-card", "Climb Best: level 1");
  },
  SMALL,
);

webTest("a climb goes on by keyboard, and outlasts a link", async (tab, { site }) => {
  await follow(tab, site, "?page=climb&seed=7");
  await tab.page.keyboard.type("cabaa");
  await level(tab, 2);
  await tab.sees(SPOKEN, /^Level 2\..* 3 moves to go\. 3 hearts left\.$/);
  assert.equal(await tab.page.locator(".held").count(), 0);
  for (const [key, words] of [
    ["s", /^Level 2\. 3 moves to go\. 3 hearts left\. Goal:/],
    ["h", "That is not available here."],
    ["r", /^Peg A/],
    ["g", /^Goal:/],
  ]) {
    await tab.page.keyboard.press(key);
    await tab.sees(SPOKEN, words);
  }

  await follow(tab, site, "?page=climb&seed=x");
  await tab.sees(".message", "This part of the link cannot be read: seed=x");
  await tab.sees(SPOKEN, /seed=x Level 2\./);
  await follow(tab, site, "?page=climb&seed=8&lang=ar");
  await level(tab, 1);
  await tab.page.locator(".climb > .button").tap();
  await level(tab, 2);
});
