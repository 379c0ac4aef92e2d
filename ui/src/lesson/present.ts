/** The lesson, filling the screen of a lecture hall. */
import { act, fillScreen } from "../host";
import { currentDialog, go } from "../shell/navigation";
import "./present.css";

/** What a clicker sends. */
const STEPS: Record<string, "stepForward" | "stepBack"> = {
  PageDown: "stepForward",
  PageUp: "stepBack",
};

export function present(): void {
  go("present");
  // A phone may have no full screen, and a frame may be denied it. The window is still filled.
  fillScreen(true).catch(() => {});
}

export function stopPresenting(): void {
  go("lesson");
}

/** A clicker works wherever the focus is. */
function onKey(event: KeyboardEvent): void {
  const type = STEPS[event.key];
  if (currentDialog.value || !(type || event.key === "Escape")) return;
  event.preventDefault();
  if (type) act({ type });
  else stopPresenting();
}

/** Takes the keys while presenting, and returns the way to give them and the screen back. */
export function takeKeysAndScreen(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  // The Escape that leaves a browser's full screen never reaches the page.
  const onScreen = (): unknown => document.fullscreenElement || stopPresenting();
  addEventListener("keydown", onKey, { signal, capture: true });
  document.addEventListener("fullscreenchange", onScreen, { signal });
  return () => {
    listening.abort();
    fillScreen(false).catch(() => {});
  };
}
