import { withPhone } from "../support/browser.js";
import { film, screensOf, withCamera } from "../support/camera.js";
import { CLASS, doPattern, handIn } from "../support/classroom.js";
import { median, report } from "./report.js";

const ROUNDS = 9;
const PART_MS = 350;

let [mjpeg, parts] = [];
await withPhone(async (pupil, { site, context }) => {
  // At this pace a move takes as many characters as a child's does.
  await doPattern(pupil, site, "Nguyễn Thị Minh Khai", 150);
  await handIn(pupil);
  const screens = await screensOf(pupil);
  [mjpeg, parts] = [await film(context, screens), screens.length];
});

/** Run in the page: from the camera's first picture to the pupil's name. */
async function readingMs(collect) {
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  collect.click();
  const shown = await until(() => document.querySelector("video")?.videoWidth);
  return (await until(() => document.querySelector("[data-got=true]"))) - shown;
}

const times = [];
await withCamera(mjpeg, async ({ page }, { site }) => {
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(site.url + CLASS);
    times.push(await page.getByRole("button", { name: "Collect" }).evaluate(readingMs));
  }
});

const what = `web: reading a usual hand-in of ${parts} parts by camera, with the reader's start`;
report(`${what}, median of ${ROUNDS}`, {
  value: median(times),
  unit: "ms",
  baseline: parts * PART_MS,
  of: "showing each part once",
});
report(`${what}, slowest`, { value: Math.max(...times), unit: "ms", atMost: 3000 });
