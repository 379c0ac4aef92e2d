/** Theme, motion and width, as the settings and the system decide them together. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { view } from "./game";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemIsDark = media("(prefers-color-scheme: dark)");
const systemIsStill = media("(prefers-reduced-motion: reduce)");

/** Whether a side panel fits beside the board. */
export const wide = media("(min-width: 56rem) and (min-height: 30.01rem)");

export const touch = media("(any-pointer: coarse)");

export const still = computed(() => {
  const { motion } = view.value.settings;
  return motion === "system" ? systemIsStill.value : motion === "reduced";
});

const dark = computed(() => {
  const { theme } = view.value.settings;
  return theme === "system" ? systemIsDark.value : theme === "dark";
});

export function applyAppearance(): void {
  effect(() => {
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
    document.documentElement.dataset.motion = still.value ? "reduced" : "full";
  });
}
