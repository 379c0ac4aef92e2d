/** The page's side of the service worker. */
import { packed } from "./files";
import { manifestOf } from "./manifests";

const playable = new Promise<void>((resolve) => {
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("playable").length > 0) resolve();
  }).observe({ type: "mark" });
});

// There are no service workers on plain http, where the game still plays but not offline. In a frame
// with no origin, even asking throws.
const isKept = !packed && origin !== "null" && navigator.serviceWorker?.controller;
export const firstDownload = isKept ? undefined : playable;

// The service worker fetches the whole site, which must not hold up the first game.
if (!packed) playable.then(() => navigator.serviceWorker?.register("./sw.js")).catch(() => {});

export function showLanguage(tag: string): void {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `./${manifestOf(tag)}`);
}
