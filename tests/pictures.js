/** Takes the pictures in docs/pictures, by using the web build as each guide says to. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually, SLIPPED } from "./support/app.js";
import { withPhone } from "./support/browser.js";
import * as classroom from "./support/classroom.js";
import * as workshop from "./support/workshop.js";

const PHONE = { deviceScaleFactor: 1.5, locale: "en-GB" };
const LAPTOP = { viewport: { width: 1200, height: 720 }, isMobile: false, locale: "en-GB" };
const PALETTE = "split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none";
const folder = mkdtempSync(join(tmpdir(), "hanoi-"));

const ffmpeg = (inputs, filter, name) =>
  execFileSync(
    "ffmpeg",
    ["-y", "-v", "error", ...inputs, "-lavfi", filter, `${process.cwd()}/docs/pictures/${name}`],
    { cwd: folder },
  );

async function shot({ page }) {
  await page.evaluate(() => document.activeElement.blur());
  await eventually(() => page.evaluate(() => document.getAnimations().length), 0);
  return page.screenshot();
}

/** Several go side by side. */
function save(name, ...shots) {
  for (const [at, picture] of shots.entries())
    writeFileSync(join(folder, `${name}-${at}.png`), picture);
  const row = `tile=${shots.length}x1:padding=24:margin=2:color=gray`;
  ffmpeg(["-i", `${name}-%d.png`], `${row},${PALETTE}`, `${name}.png`);
}

/** Films the page at the pace at which things happen in it. */
async function film(name, { devtools }, act) {
  const times = [];
  devtools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    writeFileSync(join(folder, `frame-${times.length}.png`), data, "base64");
    times.push(metadata.timestamp);
    devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await devtools.send("Page.startScreencast");
  await act();
  await devtools.send("Page.stopScreencast");
  const entry = (time, at) => `file frame-${at}.png\nduration ${(times[at + 1] ?? time) - time}`;
  writeFileSync(join(folder, "frames"), times.map(entry).join("\n"));
  const frames = `fps=20,tpad=stop_mode=clone:stop_duration=2,${PALETTE}`;
  ffmpeg(["-f", "concat", "-i", "frames"], frames, `${name}.gif`);
}

async function game(tab) {
  const { page } = tab;
  const drag = async (from, to) => {
    const [start, end] = [await tab.centre(from), await tab.centre(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 12 });
    await page.mouse.up();
    await page.waitForTimeout(500);
  };
  await tab.press("Dismiss");
  await tab.press("More discs");
  await tab.shows("AAAA");
  await film("game", tab, async () => {
    for (const move of "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC".split(" "))
      await drag(...move);
    await tab.wins(15);
    await page.waitForTimeout(2000);
  });
}

async function player(tab, { site }) {
  const { page } = tab;
  const first = await shot(tab);
  await page.goto(`${site.url}?puzzle=classic-5A-5C`);
  await tab.shows("AAAAA");
  await tab.tap("AC AB CB AC BA");
  await tab.press("Hint");
  await classroom.button(tab, "Why?").waitFor();
  const hint = await shot(tab);
  await page.goto(`${site.url}?puzzle=classic-3A-3C`);
  await tab.shows("AAA");
  await page.keyboard.type(SLIPPED, { delay: 500 });
  await tab.press("Review");
  await page.locator(".review").waitFor();
  save("play", first, hint, await shot(tab));

  await page.goto(`${site.url}?view=puzzles`);
  await page.locator(".tile").first().waitFor();
  const puzzles = await shot(tab);
  await page.goto(`${site.url}?page=climb&seed=7`);
  await page.locator("[data-stage=playing] [data-disc]").first().waitFor();
  const climb = await shot(tab);
  await page.goto(`${site.url}?view=records`);
  await page.locator("[data-game]").first().waitFor();
  save("puzzles", puzzles, climb, await shot(tab));
}

async function listener(tab) {
  await tab.page.keyboard.type("1312r", { delay: 500 });
  await tab.shows("CBA");
  save("keys", await shot(tab));
}

async function pupil(tab, { site }) {
  await tab.page.goto(`${site.url}?${classroom.PATTERN}`);
  await classroom.field(tab, "Name").waitFor();
  const door = await shot(tab);
  await classroom.doPattern(tab, site, "Pupil 1");
  const answers = await shot(tab);
  await classroom.handIn(tab);
  save("pupil", door, answers, await shot(tab));
}

async function teacher(tab) {
  await tab.press("Teach");
  await tab.page.locator(".classes").waitFor();
  save("teach", await shot(tab));
  await classroom.drop(tab, classroom.patternClass(28));
  await tab.page.getByRole("heading", { name: /Find the pattern/ }).scrollIntoViewIfNeeded();
  save("table", await shot(tab));
  await tab.press("Discuss");
  await tab.page.locator(".counts").waitFor();
  save("discuss", await shot(tab));
}

async function lecturer(tab, { site }) {
  const { page } = tab;
  await page.goto(`${site.url}?learn=recursive&puzzle=classic-4A-4C&move=5&code=python`);
  await tab.press("Present");
  await page.locator(".presenting .code").waitFor();
  save("present", await shot(tab));
  await workshop.openExercise(tab, site, "tower");
  const mistaken = workshop.model("tower").replace("via, dst, src", "via, src, dst");
  await workshop.run(tab, mistaken);
  save("workshop", await shot(tab));
  await page.goto(`${site.url}?page=checker`);
  await workshop.choose(tab, {
    "01.py": workshop.model("tower"),
    "02.py": mistaken,
    "03.py": workshop.model("tower").replace("src, via, dst", "src, dst, via"),
    "04.py": workshop.model("tower").replace("):", ")"),
    "05.py": workshop.model("loop"),
  });
  await workshop.marks(tab);
  await page.getByRole("radio", { name: "Checker" }).evaluate((at) => at.scrollIntoView(false));
  save("marks", await shot(tab));
}

try {
  await withPhone(game, { ...LAPTOP, viewport: { width: 800, height: 560 } });
  for (const scene of [player, pupil]) await withPhone(scene, PHONE);
  for (const scene of [teacher, lecturer]) await withPhone(scene, LAPTOP);
  await withPhone(listener, { ...LAPTOP, hasTouch: false });
} finally {
  rmSync(folder, { recursive: true });
}
