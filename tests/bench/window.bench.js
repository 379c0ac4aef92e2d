import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Key } from "selenium-webdriver";
import { eventually } from "../support/app.js";
import { framesPerSecond, keyLatenciesMs, withApp } from "./measure.js";
import { median, percentile, report } from "./report.js";

await withApp(async (app) => {
  await pause(1000);
  const idle = await framesPerSecond(app, 5);
  const latencies = await keyLatenciesMs(app);
  const slow = (moment) => ({
    value: percentile(
      latencies.map((latency) => latency[moment]),
      0.95,
    ),
    unit: "ms",
    baseline: 1000 / idle,
    of: "an idle frame",
  });
  report("key to the frame that shows it, 95th percentile", { ...slow("begun"), atMost: 2 });
  report("key to the end of that frame's painting", slow("painted"));

  await pause(1000);
  await app.run(() => {
    window.activity = 0;
    const counted =
      (action) =>
      (...args) => {
        activity++;
        return action(...args);
      };
    // Calls to the host are fetches, and its frames arrive through callbacks.
    for (const name of ["fetch", "requestAnimationFrame"])
      window[name] = counted(window[name].bind(window));
    const { callbacks } = __TAURI_INTERNALS__;
    for (const [id, callback] of callbacks) callbacks.set(id, counted(callback));
  });
  await pause(5000);
  const idleActivity = await app.run(() => activity + document.getAnimations().length);
  report("IPC and animation frames in 5 s of an idle game", {
    value: idleActivity,
    unit: "in all",
    atMost: 0,
  });
  await app.keys("1");
  await app.find(".held");
  await app.keys("1");
  await eventually(() => app.count(".held"), 0);
  report("the same count after two keys, to show that it counts", {
    value: await app.run(() => activity),
    unit: "in all",
    atLeast: 3,
  });
});

await withApp(async (app) => {
  for (let more = 0; more < 13; more++) await app.press("More discs");
  await pause(1000);
  const baseline = await framesPerSecond(app, 5);
  await app.press("Auto-solve");
  await (await app.find("input[type=range]")).sendKeys(Key.END);
  await pause(1000);
  const value = await framesPerSecond(app, 20);
  report("auto-solving 16 discs at top speed", {
    value,
    unit: "fps",
    baseline,
    of: "idle",
    atLeast: 0.9,
  });
});

await withApp(async (app) => {
  await app.press("Learn");
  await app.press("Lesson");
  await app.dispatch({ lesson: { type: "discs", discs: 64 } });
  await pause(1000);
  const baseline = 1000 / (await framesPerSecond(app, 2));
  const times = [];
  for (let jump = 1n; jump <= 40n; jump++) {
    const goTo = (number) =>
      new Promise((resolve) => {
        const [asked, count] = [
          performance.now(),
          document.querySelector("[data-stat=lesson-move]"),
        ];
        new MutationObserver(() => resolve(performance.now() - asked)).observe(count, {
          subtree: true,
          characterData: true,
        });
        __TAURI_INTERNALS__.invoke("dispatch", {
          intents: [{ lesson: { type: "goTo", number } }],
        });
      });
    times.push(await app.run(goTo, String(jump * 444_444_444_444_444_443n)));
    await pause(200);
  }
  report("going to any move of 64 discs, median", {
    value: median(times),
    unit: "ms",
    baseline,
    of: "an idle frame",
    atMost: 1,
  });
});

// The page names the scripts that it cannot start without.
const scripts = readFileSync("ui/dist/index.html", "utf8").match(/(?<=assets\/)[^"]+\.js/g);
const bytes = scripts.reduce(
  (sum, name) => sum + gzipSync(readFileSync(`ui/dist/assets/${name}`)).length,
  0,
);
report("JavaScript needed to play, gzipped", { value: bytes / 1000, unit: "KB", atMost: 60 });
