/** Which view and which dialog are showing. */
import { signal } from "@preact/signals";
import { focusView } from "../speech/focus";

export type ViewName = "play" | "learn" | "records";
export type DialogName = "settings" | "help" | "history" | "solved" | "rules" | "rulesEditor";

export const currentView = signal<ViewName>("play");
export const currentDialog = signal<DialogName | undefined>();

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
