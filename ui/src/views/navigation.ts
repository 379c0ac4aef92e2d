/** Which view and which dialog are showing. */
import { signal } from "@preact/signals";
import { type Intent, type PitfallName, send } from "../host";
import { focusView } from "../speech/focus";

export type ViewName = "play" | "learn" | "puzzles" | "records";
export type DialogName =
  "settings" | "help" | "history" | "solved" | "review" | "rules" | "rulesEditor" | "import";

export const currentView = signal<ViewName>("play");
export const currentDialog = signal<DialogName | undefined>();

export const learnPage = signal<"lesson" | "temple" | "about">("lesson");
/** The pitfall that the About page is to open at. */
export const soughtPitfall = signal<PitfallName | undefined>();

export function go(name: ViewName): void {
  currentView.value = name;
  setTimeout(focusView);
}

export function openDialog(name: DialogName): void {
  currentDialog.value = name;
}

export function closeDialog(): void {
  currentDialog.value = undefined;
}

/** Leaves for the board, with something to start there. */
export function play(intent: Intent): void {
  send(intent);
  closeDialog();
  if (currentView.value !== "play") go("play");
}

export function showPitfall(name: PitfallName): void {
  closeDialog();
  [currentView.value, learnPage.value, soughtPitfall.value] = ["learn", "about", name];
}
