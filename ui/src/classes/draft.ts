import { signal } from "@preact/signals";
import { type Conditions, type DraftEdit, send } from "../host";

/** The conditions as they were last chosen here. The next choice may come before the game's view. */
export const chosen = signal<Conditions>();

export const editDraft = (edit: DraftEdit): void => void send({ classes: { type: "draft", edit } });

/** Puts another draft in the form, and the teacher at the top of it. */
export function replaceDraft(edit: DraftEdit): void {
  chosen.value = undefined;
  editDraft(edit);
  document.querySelector<HTMLElement>(".setter input")?.focus();
}
