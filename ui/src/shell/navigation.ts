/** The game says which page is showing. Its tab, its dialogs and its focus are the page's own. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Page, type PitfallName, type PlayIntent, send } from "../host";
import { onFrame, view } from "../host/game";
import { focusView } from "../speech/focus";

/** The pages of each tab. It opens at the first. */
export const TABS = {
  play: ["play"],
  puzzles: ["chapters", "editor", "climb"],
  learn: ["course", "lesson", "workshop", "temple", "about", "present"],
  teach: ["class", "checker", "draft", "plan", "start", "table", "collect", "discuss"],
  records: ["records"],
  assignment: ["assignment"],
} as const satisfies Record<string, Page[]>;

export type Tab = keyof typeof TABS;
export type DialogName =
  | "settings"
  | "help"
  | "more"
  | "history"
  | "why"
  | "review"
  | "rules"
  | "rulesEditor"
  | "import"
  | "export"
  | "erase"
  | "lesson"
  | "handIn"
  | "start"
  | "ways"
  | "pupil";

function tabOf(page: Page): Tab {
  const tabs = Object.keys(TABS) as Tab[];
  return tabs.find((tab) => TABS[tab].some((own) => own === page)) ?? "play";
}

export const page: ReadonlySignal<Page> = computed(() => view.value.page);
export const tab: ReadonlySignal<Tab> = computed(() => tabOf(page.value));
export const currentDialog = signal<DialogName | undefined>();
/** The number of the stored game that was last reviewed, unless that was the one on the board. */
export const reviewed = signal<number | null>(null);
/** The pitfall that a review has sent the player to. */
export const soughtPitfall = signal<PitfallName | undefined>();

/** A tab is come back to at the page that it was left on. */
const lastPages = new Map<Tab, Page>();
/** These are entered from another page, and their tab leads back to that one. */
const PARENTS: Partial<Record<Page, Page>> = {
  present: "lesson",
  climb: "chapters",
  // Teach may be on the projector, so it never opens on names or answers.
  draft: "class",
  plan: "class",
  start: "class",
  table: "class",
  collect: "class",
  discuss: "class",
};
/** A page that is to take the focus when it comes, though it is of the same tab. */
let awaited: Page | undefined;

/** Leaves the focus on the control that turned the page. */
export function turnTo(next: Page): void {
  if (next === page.peek()) closeDialog();
  else send({ shell: { type: "go", page: next } });
}

export function go(next: Page): void {
  if (next === page.peek()) setTimeout(focusView);
  else awaited = next;
  turnTo(next);
}

export function goToTab(next: Tab): void {
  go(lastPages.get(next) ?? TABS[next][0]);
}

/** A lesson's or an assignment's, as if it had been followed from outside. */
export function openLink(link: string): void {
  awaited = "lesson";
  send({ shell: { type: "open", link, visit: "fresh" } });
}

/** A page of Teach that is about one lesson or class. It takes the focus itself. */
export function teach(page: Page, subject: string): void {
  send({ shell: { type: "open", link: `page=${page}&of=${subject}`, visit: "fresh" } });
}

export function openDialog(name: DialogName): void {
  currentDialog.value = name;
}

export function closeDialog(): void {
  currentDialog.value = undefined;
}

/** Leaves for the board, with something to start there. */
export function play(intent: PlayIntent): void {
  send({ play: intent });
  if (page.peek() === "play") closeDialog();
}

/** The dialog opens once the game has begun the review. */
export function review(game: number | null): void {
  reviewed.value = game;
  send({ review: { type: "open", game } });
}

export function showPitfall(name: PitfallName): void {
  soughtPitfall.value = name;
  turnTo("about");
}

export function followPages(): void {
  let left = page.peek();
  onFrame(({ view: { page: next } }) => {
    lastPages.set(tabOf(next), PARENTS[next] ?? next);
    if (next === left) return;
    closeDialog();
    if (next !== "about") soughtPitfall.value = undefined;
    // An assignment puts the focus on its own field.
    const isNewTab = tabOf(next) !== tabOf(left) && next !== "assignment";
    if (next === awaited || (isNewTab && !soughtPitfall.peek())) setTimeout(focusView);
    [left, awaited] = [next, undefined];
  });
}
