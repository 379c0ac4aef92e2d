/** Every view and dialog at every size. `SCREENSHOTS=folder` also saves a picture of each. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { eventually, SLIPPED, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

/** Runs in the page. */
function faults(touch) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (it) => `“${(it.ariaLabel ?? it.textContent).trim().slice(0, 30) || it.className}”`;
  const seen = (it) =>
    it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen, svg *, .masthead");
  const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflowY);
  const scroller = (it) => (!it || scrolls(it) ? it : scroller(it.parentElement));
  const controls = "button, select, textarea, summary, input:not([type=checkbox])";
  const parts = [
    ...scope.querySelectorAll(`${controls}, p, h2, h3, dt, dd, .peg-label, .diagram, .badge`),
  ];
  const boxes = parts.filter(seen).map((it) => [it, it.getBoundingClientRect()]);
  const found = [];

  for (const it of [document.documentElement, scope, ...scope.querySelectorAll("main, .page")]) {
    if (it.scrollWidth > it.clientWidth + 1) found.push(`${it.tagName} scrolls sideways`);
  }
  const play = scope.querySelector("main.play, main:has(.course), main:has(.lesson)");
  if (play?.scrollHeight > play?.clientHeight + 1) found.push("the board's view scrolls");
  const board = play?.querySelector(".board")?.getBoundingClientRect();
  // A lesson's board shares the screen with its method.
  if (board?.height < (play?.querySelector(".lesson") ? 110 : 150))
    found.push(`the board is ${board.height} px high`);

  for (const [index, [it, box]] of boxes.entries()) {
    const outside = box.left < -1 || box.right > innerWidth + 1;
    if (outside || (!scroller(it.parentElement) && box.bottom > innerHeight + 1))
      found.push(`${name(it)} is off the screen`);
    if (it.matches("button:not(.peg, .compact), dd") && it.scrollWidth > it.clientWidth + 1)
      found.push(`${name(it)} is clipped`);
    if (touch && it.matches(controls) && Math.min(box.width, box.height) < 43.5)
      found.push(`${name(it)} is ${Math.round(box.width)} × ${Math.round(box.height)} px`);
    // What sticks to an edge is meant to pass over what scrolls, and a peg's control is its column.
    const floats = (it) => it.closest(".footer, .peg, .keys-away, .over-board");
    for (const [other, { left, right, top, bottom }] of boxes.slice(index + 1)) {
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      const apart = it.contains(other) || floats(it) || floats(other) || it.matches("dialog h2");
      if (
        across > 2 &&
        down > 2 &&
        !apart &&
        scroller(it.parentElement) === scroller(other.parentElement)
      )
        found.push(`${name(it)} overlaps ${name(other)}`);
    }
  }
  return found;
}

async function walk({ page }, url, inspect) {
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const visit = async (query, selector) => {
    await page.goto(url + query);
    await page.locator(selector).first().waitFor();
  };
  const dialog = async (name, opener) => {
    await press(opener);
    await page.locator("dialog[open]").waitFor();
    await inspect(name);
  };
  const close = async () => {
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  };
  const win = async (keys) => {
    await page.keyboard.type(keys);
    await page.locator(".result").waitFor();
  };

  await inspect("first");
  for (const [name, opener] of [
    ["help", "How to play"],
    ["settings", "Settings"],
  ]) {
    await dialog(name, opener);
    await close();
  }
  await dialog("rules", "Rules: Classic");
  await page.getByRole("button", { name: /^Forbidden/ }).click();
  await page.locator(".switches").waitFor();
  await inspect("rules-editor");
  await close();

  await press("Why?");
  await page.locator(".why li").first().waitFor();
  await inspect("why");
  await page.locator(".why li button").first().click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await inspect("aim");

  await win(`n${SLIPPED}`);
  await inspect("solved");
  await press("Review");
  await page.locator(".review").waitFor();
  await inspect("review");
  await close();
  await win(`n${THREE_DISCS}`);
  await inspect("perfect");

  await visit("?puzzle=classic-ACACBA-6C", ".goal-card");
  await page.keyboard.press("h");
  await page.locator(".top-bar .badge").waitFor();
  await inspect("puzzle");
  if ((await page.locator(".panel").count()) === 0) await press("Move history");
  await page.getByLabel("Type a move").fill("c a");
  await page.keyboard.press("Enter");
  await page.locator(".refusal").last().waitFor();
  await inspect("history");
  await visit("?puzzle=reve-ABCDAB-6D", "[data-peg=D]");
  await page.keyboard.press(".");
  await page.locator(".playback").waitFor();
  await inspect("auto-solve");
  await visit("?puzzle=classic-16A-16C", "[data-disc='16']");
  await inspect("sixteen");

  await visit("?view=puzzles", ".tile");
  await inspect("chapters");
  await page.locator(".tile").first().click();
  await page.locator(".goal-card").waitFor();
  await page.keyboard.press("p");
  await page.locator("input[type=range]").press("End");
  await page.locator(".result").waitFor();
  await inspect("daily");

  await visit("?view=learn", "[data-step='1']");
  for (let step = 1; step <= 10; step++) {
    await page.locator(`[data-step='${step}']`).waitFor();
    await inspect(`course-${step}`);
    if (step < 10) await press("Skip");
  }
  await press("63");
  await page
    .getByText(/^Yes, 63/)
    .first()
    .waitFor();
  await inspect("course-end");

  for (const [name, query, selector] of [
    ["lesson", "recursive&puzzle=classic-5A-5C&move=12&code=java", ".code"],
    ["binary", "binary&puzzle=classic-64A-64C&move=12297829382473034410", ".bits"],
    ["present", "recursive&move=3&code=python&page=present", ".presenting .code"],
    ["parity", "parity", ".circuit"],
  ]) {
    await visit(`?learn=${query}`, selector);
    await inspect(name);
  }
  if ((await page.locator(".lesson-tools").count()) === 0) await dialog("options", "More options");

  for (const [view, name, selector] of [
    ["learn", "temple", ".golden"],
    ["learn", "about", ".pitfall"],
    ["puzzles", "editor", ".share code"],
    ["puzzles", "checker", "textarea"],
  ]) {
    await visit(`?view=${view}&page=${name}`, selector);
    await inspect(name);
  }
  await page.locator("textarea").fill("AC AB CB AB");
  await press("Check");
  await page.locator(".marking").waitFor();
  await inspect("verdict");
  await visit("?view=records", "[data-game]");
  await inspect("records");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Import")]);
  await chooser.setFiles("crates/game/tests/saves/version-1/export.json");
  await page.locator("dialog li").first().waitFor();
  await inspect("import");
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [568, 320],
  [640, 360],
  [820, 1180],
  [1920, 1080],
]) {
  const touch = width < 1000;
  const options = {
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    reducedMotion: "reduce",
  };
  const body = async (tab, { site }) => {
    const found = [];
    await walk(tab, site.url, async (screen) => {
      // A screen fills in as its answers come, so a fault counts only if it lasts.
      const look = () => tab.page.evaluate(faults, touch);
      await eventually(look, [], 2_000).catch(async () =>
        found.push(...(await look()).map((fault) => `${screen}: ${fault}`)),
      );
      for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
        await tab.page.emulateMedia({ colorScheme });
        await tab.page.locator(`html[data-theme=${colorScheme}]`).waitFor();
        const path = join(process.env.SCREENSHOTS, `${width}-${colorScheme}-${screen}.png`);
        await tab.page.screenshot({ path });
      }
    });
    assert.deepEqual(found, []);
  };
  webTest(`every view and dialog fits at ${width} × ${height}`, body, options);
}
