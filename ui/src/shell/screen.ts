/** What every view for a projector shares: the full screen, and a clicker's keys. */
import { fillScreen } from "../host";

/** A slide show's keys, which are what a clicker sends. */
export const CLICKER: Record<string, 1 | -1> = {
  pagedown: 1,
  arrowright: 1,
  arrowdown: 1,
  " ": 1,
  pageup: -1,
  arrowleft: -1,
  arrowup: -1,
};

/** A phone may have no full screen, and a frame may be denied it. The window is still filled. */
export function takeScreen(): void {
  fillScreen(true).catch(() => {});
}

/** The screen is given back at the signal. */
export function holdScreen(onEscape: () => void, signal: AbortSignal): void {
  // The Escape that leaves a browser's full screen never reaches the page.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || onEscape(), {
    signal,
  });
  signal.addEventListener("abort", () => fillScreen(false).catch(() => {}));
}
