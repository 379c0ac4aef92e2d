/** Gives the board its keys, and says so when it has not got them. */
import { signal } from "@preact/signals";
import { act, send } from "../host";
import { currentDialog, openDialog } from "../shell/navigation";
import { focused, focusView } from "../speech/focus";
import { readBoard, readGoal, readStatus, repeatLast } from "../speech/narrator";
import { speak } from "../speech/voice";
import { t } from "../text";
import { intentOf, keyName } from "./keys";

const COMMANDS: Record<string, () => void> = {
  r: readBoard,
  g: readGoal,
  s: readStatus,
  l: repeatLast,
  m: () => send({ settings: { type: "toggleSound" } }),
  "?": () => openDialog("help"),
};

const FIELDS = "[type=text], select";

/** Whether the focus is where single keys do not reach the board. */
export const keysAway = signal(false);

function isAway(): boolean {
  const target = focused();
  return !target?.closest("main") || target.matches(FIELDS);
}

/** Single keys work anywhere in the view; those with Ctrl or Cmd, anywhere in the window. */
function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || currentDialog.value) return;
  const [name, intent, away] = [keyName(event), intentOf(event), isAway()];
  // Held down, it would flicker on and off.
  if (name === "m" && event.repeat) return;
  const obey = intent ? () => act(intent) : COMMANDS[name];
  if (away && name === "escape") focusView();
  else if (!obey || focused()?.matches("[type=text]")) return;
  else if (!away || name.includes("command")) obey();
  else {
    keysAway.value = true;
    speak(t("play-keys-away"));
    // A digit may still pick from a list.
    return;
  }
  event.preventDefault();
}

export function listenForKeys(signal: AbortSignal): void {
  const note = (): void => {
    keysAway.value = isAway() && !currentDialog.peek();
  };
  // Speech may borrow the focus, and says whose it is only afterwards.
  addEventListener("focusin", () => queueMicrotask(note), { signal });
  addEventListener("keydown", onKey, { signal });
}

/** Enter may have made the last move, so only a fresh press counts. A button keeps its own. */
export function takeEnter(goOn: () => void): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || currentDialog.peek() || !focused()?.matches(".peg")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) goOn();
  };
  addEventListener("keydown", onKey, { capture: true });
  return () => removeEventListener("keydown", onKey, { capture: true });
}
