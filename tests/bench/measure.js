/** Measurements of a running app. */
import { setTimeout as pause } from "node:timers/promises";
import { App } from "../support/app.js";

/** Launches an app, measures it, and clears it away. */
export async function withApp(measure, app = new App()) {
  try {
    return await measure(await app.launch());
  } finally {
    await app.dispose();
  }
}

export function framesPerSecond(app, seconds) {
  return app.run(
    (seconds) =>
      new Promise((resolve) => {
        const start = performance.now();
        let frames = 0;
        requestAnimationFrame(function count() {
          const elapsed = (performance.now() - start) / 1000;
          frames++;
          if (elapsed < seconds) requestAnimationFrame(count);
          else resolve(frames / elapsed);
        });
      }),
    seconds,
  );
}

/** For each of many presses at a brisk human pace, the time until the frame that shows it
 * begins and until it has been painted, and when that was. */
export async function keyLatenciesMs(app, keys = "1221".repeat(25)) {
  await app.run(() => {
    window.latencies = [];
    addEventListener(
      "keydown",
      () => {
        const pressed = performance.now();
        const observer = new MutationObserver(() => {
          observer.disconnect();
          // A task posted from an animation frame runs once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data: begun }) =>
            latencies.push({ begun, painted: performance.now() - pressed, at: Date.now() });
          requestAnimationFrame(() => port2.postMessage(performance.now() - pressed));
        });
        observer.observe(document.querySelector(".pieces"), {
          subtree: true,
          attributeFilter: ["style"],
        });
      },
      true,
    );
  });
  for (const key of keys) {
    await app.keys(key);
    await pause(200);
  }
  return app.run(() => latencies);
}
