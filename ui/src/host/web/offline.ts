/** The page's side of the service worker. */

/** English keeps the address that installed copies already know. */
export const manifestOf = (tag: string): string =>
  tag === "en" ? "manifest.webmanifest" : `manifest.${tag}.webmanifest`;

/** The service worker fetches the whole site, which must not hold up the first game. */
export function keepOffline(): void {
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("playable").length === 0) return;
    // It is missing on plain http, where the game still plays but not offline.
    navigator.serviceWorker?.register("./sw.js").catch(() => {});
  }).observe({ type: "mark" });
}

export function showLanguage(tag: string): void {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `./${manifestOf(tag)}`);
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(tag));
}
