/** The page's side of the service worker. */

import { manifestOf } from "./manifests";

const playable = new Promise<void>((resolve) => {
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("playable").length > 0) resolve();
  }).observe({ type: "mark" });
});

// There are no service workers on plain http, where the game still plays but not offline. In a frame
// with no origin, even asking throws.
const isKept = origin !== "null" && navigator.serviceWorker?.controller;
export const firstDownload = isKept ? undefined : playable;

/** The service worker fetches the whole site, which must not hold up the first game. */
const registered = playable
  .then(() => navigator.serviceWorker?.register("./sw.js"))
  .catch(() => undefined);

export function showLanguage(tag: string): void {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `./${manifestOf(tag)}`);
  registered.then((all) => (all?.installing ?? all?.waiting ?? all?.active)?.postMessage(tag));
}
