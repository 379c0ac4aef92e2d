/** Theme, motion, layout and input, as the settings and the system decide them together. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { view } from "../host/game";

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

const short = media("(max-height: 30rem)");
const roomBeside = media("(min-width: 35rem)");
const narrow = media("(max-width: 42rem)");
const wide = media("(min-width: 56rem)");

/**
 * The app's only breakpoints. Styles read them from `data-layout`, where a phone is also "small".
 * Container queries would do, but WebKitGTK then misses a resize of the window.
 */
export const layout = computed(() => {
  if (short.value && roomBeside.value) return "sideways";
  if (narrow.value) return "upright";
  return wide.value ? "wide" : "medium";
});

const fingered = media("(pointer: coarse)");
const widest = media("(min-width: 72rem)");

/** Whether there is room to spare for a panel that nobody has asked for. */
export const desk = computed(() => widest.value && !fingered.value);

/** Whether all of the board's controls are laid out. Otherwise the rarer ones are under More. */
export const roomy = computed(() => layout.value === "wide" && !fingered.value);

export const touch = media("(any-pointer: coarse)");

/** What the player last used, so that instructions can fit it. */
export const input = signal<"touch" | "mouse" | "keys">(fingered.peek() ? "touch" : "mouse");

/** A phone is taken to have none until a key is pressed. */
export const hasKeyboard = signal(input.peek() === "mouse");

export const still = computed(() => {
  const { motion } = view.value.settings;
  return motion === "system" ? systemIsStill.value : motion === "reduced";
});

const dark = computed(() => {
  const { theme } = view.value.settings;
  return theme === "system" ? systemIsDark.value : theme === "dark";
});

function noteKey({ target }: KeyboardEvent): void {
  // A phone's own keyboard is only there for typing in a field.
  if (target instanceof Element && target.matches("input, textarea, [contenteditable]")) return;
  [input.value, hasKeyboard.value] = ["keys", true];
}

export function applyAppearance(): void {
  addEventListener("keydown", noteKey, { capture: true });
  addEventListener("pointerdown", ({ pointerType }) => {
    input.value = pointerType === "mouse" ? "mouse" : "touch";
  });
  effect(() => {
    const small = layout.value === "upright" || layout.value === "sideways";
    const names = [layout.value, small && "small", short.value && "short"];
    document.documentElement.dataset.layout = names.filter(Boolean).join(" ");
  });
  effect(() => {
    document.documentElement.dataset.input = input.value;
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
    document.documentElement.dataset.motion = still.value ? "reduced" : "full";
  });
}
