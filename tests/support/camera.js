/** What a laptop's camera sees of a pupil's phone, as a film that Chromium plays as its camera. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./app.js";
import { withPhone } from "./browser.js";

/** Chromium plays 30 frames a second, and a part is shown for 350 ms. */
const FRAMES_FOR_A_POSE = 5;
const POSES = [
  "rotateY(18deg) rotateX(-8deg) rotate(7deg)",
  "translate(9px, -5px) rotateY(21deg) rotateX(-5deg) rotate(9deg)",
];
const CODE_PIXELS = 300;

/** A picture of the whole screen for each part of the hand-in that is open. */
export async function screensOf({ page }) {
  const shape = () => page.locator("[data-hand-in-code] path").getAttribute("d");
  await eventually(() => page.evaluate(() => document.getAnimations().length), 0);
  const count = Math.ceil((await page.locator("[data-hand-in]").textContent()).length / 380);
  const { width } = await page.locator("[data-hand-in-code]").boundingBox();
  const screens = new Map();
  await eventually(async () => {
    const [before, picture] = [await shape(), await page.screenshot()];
    if (before === (await shape())) screens.set(before, picture);
    return screens.size;
  }, count);
  const pixels = (page.viewportSize().width * CODE_PIXELS) / width;
  return [...screens.values()].map((picture) => ({ picture, pixels }));
}

/** Each screen in turn: tilted, shaking, blurred, dim and grainy, with its code 300 px wide. */
export async function film(context, screens) {
  const page = await context.browser().newPage({ viewport: { width: 1280, height: 720 } });
  const frames = [];
  for (const { picture, pixels } of screens) {
    for (const [seed, pose] of POSES.entries()) {
      await page.setContent(`<body style="margin:0; height:720px; overflow:hidden; display:grid;
        place-content:center; perspective:1200px; background:#776f66">
        <img src="data:image/png;base64,${picture.toString("base64")}" width="${pixels}"
          style="transform:${pose}; filter:blur(0.9px) contrast(0.7)">
        <svg width="1280" height="720" style="position:fixed; opacity:0.2"><filter id="grain">
          <feTurbulence type="fractalNoise" baseFrequency="0.8" seed="${seed}"/></filter>
          <rect width="1280" height="720" filter="url(#grain)"/></svg>`);
      const frame = await page.screenshot({ type: "jpeg", quality: 60 });
      frames.push(...Array(FRAMES_FOR_A_POSE).fill(frame));
    }
  }
  await page.close();
  return Buffer.concat(frames);
}

/** A teacher's laptop, whose camera plays the film over and over. */
export async function withCamera(mjpeg, body, isAllowed = true) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
  const file = join(folder, "camera.mjpeg");
  const args = ["--use-fake-device-for-media-stream"];
  if (mjpeg) {
    writeFileSync(file, mjpeg);
    args.push(`--use-file-for-fake-video-capture=${file}`);
  }
  args.push(`--use-fake-ui-for-media-stream${isAllowed ? "" : "=deny"}`);
  const laptop = { viewport: { width: 1280, height: 720 }, isMobile: false, args };
  await withPhone(body, laptop).finally(() => rmSync(folder, { recursive: true }));
}
