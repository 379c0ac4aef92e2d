/** Which view, page and dialog are showing. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Intent, type PitfallName, send } from "../host";
import { focusView } from "../speech/focus";

/** The pages of each view. It opens at the first. */
export const PAGES = {
  play: [],
  learn: ["course", "lesson", "temple", "about", "present"],
  puzzles: ["chapters", "editor", "checker", "class"],
  records: [],
  assignment: [],
} as const;

export type ViewName = keyof typeof PAGES;
type PageName<View extends ViewName> = (typeof PAGES)[View][number];
export type Place = { view: ViewName; page?: string };
export type DialogName =
  | "settings"
  | "help"
  | "history"
  | "why"
  | "review"
  | "rules"
  | "rulesEditor"
  | "import"
  | "lesson"
  | "handIn"
  | "qr";

export const place = signal<Place>({ view: "play" });
export const currentDialog = signal<DialogName | undefined>();
/** The number of the stored game that was last reviewed, unless that was the one on the board. */
export const reviewed = signal<number | null>(null);
/** The pitfall that a review has sent the player to. */
export const soughtPitfall = signal<PitfallName | undefined>();

/** A view is come back to at the page that it was left on. */
const lastPages = new Map<ViewName, string | undefined>();

export function pageOf<View extends "learn" | "puzzles">(
  view: View,
): ReadonlySignal<PageName<View>> {
  const pages: readonly PageName<View>[] = PAGES[view];
  return computed(() => pages.find((page) => page === place.value.page) ?? PAGES[view][0]);
}

export function arrive(next: Place): void {
  lastPages.set(next.view, next.page === "present" ? "lesson" : next.page);
  batch(() => {
    [place.value, currentDialog.value, soughtPitfall.value] = [next, undefined, undefined];
  });
}

/** Leaves the focus on the control that turned the page. */
export function turnTo<View extends ViewName>(view: View, page: PageName<View>): void {
  arrive({ view, page });
}

export function go<View extends ViewName>(view: View, page?: PageName<View>): void {
  arrive({ view, page: page ?? lastPages.get(view) });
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
  if (place.value.view === "play") closeDialog();
  else go("play");
}

/** The dialog opens once the game has begun the review. */
export function review(game: number | null): void {
  reviewed.value = game;
  send({ type: "review", game });
}

export function showPitfall(name: PitfallName): void {
  batch(() => {
    turnTo("learn", "about");
    soughtPitfall.value = name;
  });
}
