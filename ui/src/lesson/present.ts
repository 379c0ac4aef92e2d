/** The lesson, filling the screen of a lecture hall. */
import { signal } from "@preact/signals";
import { keyName } from "../board/keys";
import { act } from "../host";
import { currentDialog, go } from "../shell/navigation";
import { CLICKER, holdScreen, takeScreen } from "../shell/screen";
import { focused } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import "./present.css";

export const blank = signal(false);

/** Whether the presenter is going from control to control, and needs to see the focus. */
export const tabbed = signal(false);

export function present(): void {
  go("present");
  takeScreen();
}

export function stopPresenting(): void {
  go("lesson");
}

function goBlank(): void {
  blank.value = true;
  // It stops a lesson that is running, so that the class misses nothing.
  act({ type: "putBack" });
  speak(t("lesson-blank"));
}

function showAgain(): void {
  blank.value = false;
}

/** A clicker works wherever the focus is, but a control that was reached by Tab keeps its own keys. */
function commandOf(name: string): (() => void) | undefined {
  if (blank.value) return showAgain;
  if (name === "escape") return stopPresenting;
  if (name === "b") return goBlank;
  const type = CLICKER[name] === 1 ? "stepForward" : "stepBack";
  const isControls = tabbed.value && !name.startsWith("page") && !focused()?.matches(".peg");
  return CLICKER[name] && !isControls ? () => act({ type }) : undefined;
}

function onKey(event: KeyboardEvent): void {
  if (currentDialog.value || event.ctrlKey || event.metaKey || event.altKey) return;
  const name = keyName(event);
  if (name === "tab" || name.startsWith("page")) tabbed.value = name === "tab";
  const command = commandOf(name);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  // Held down, B would make the screen flicker.
  if (!(event.repeat && name === "b")) command();
}

function onClick({ detail }: MouseEvent): void {
  if (detail > 0) [blank.value, tabbed.value] = [false, false];
}

/** Takes the keys while presenting, and returns the way to give them and the screen back. */
export function takeKeysAndScreen(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("click", onClick, { signal });
  holdScreen(stopPresenting, signal);
  return () => {
    listening.abort();
    [blank.value, tabbed.value] = [false, false];
  };
}
