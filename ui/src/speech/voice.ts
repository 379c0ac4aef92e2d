/** Gets words to the screen reader. */
import { afterPaint } from "../host/pace";
import { rescueFocus } from "./focus";
import { IS_WEBKITGTK, speakByFocus } from "./webkitgtk";

let latest = 0;

function speakByLiveRegion(words: string, urgent: boolean): void {
  const scope = document.querySelector("dialog[open]") ?? document;
  // A new element, so that the same words are heard again.
  const line = Object.assign(document.createElement("p"), { textContent: words });
  scope.querySelector(`[aria-live=${urgent ? "assertive" : "polite"}]`)?.replaceChildren(line);
}

/** Urgent words cut off earlier ones, so that a stream of them builds no backlog. */
export function speak(words: string, urgent = false): void {
  const ticket = ++latest;
  // The page must first catch up with the news, which may close a dialog or remove a control.
  afterPaint(() => {
    if (ticket !== latest) return;
    rescueFocus();
    if (IS_WEBKITGTK) speakByFocus(words);
    else speakByLiveRegion(words, urgent);
  });
}
