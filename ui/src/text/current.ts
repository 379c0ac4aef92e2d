import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Loaded } from "./languages";

/** Only language.ts sets it. */
export const loaded = signal<Loaded>();

/** Whatever reads this, by formatting anything, follows a change of language. */
export const language: ReadonlySignal<Loaded> = computed(() => {
  if (!loaded.value) throw new Error("Text was formatted before a language had loaded.");
  return loaded.value;
});
