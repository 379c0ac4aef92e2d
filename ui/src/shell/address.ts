/**
 * Keeps the browser's address and history in step with the game, so that reload, Back and a copied
 * link work. A dialog has a place in the history too, so that Back closes it.
 */
import { computed, effect } from "@preact/signals";
import { type Intent, type Page, packed, send } from "../host";
import { view } from "../host/game";
import { linked } from "./language";
import { closeDialog, currentDialog, type DialogName, page, review, reviewed } from "./navigation";

type Entry = { page: Page; dialog?: DialogName; game?: number | null };

const query = computed(() => view.value.address);
const visits = computed(() => view.value.visits);

/** Whether the next `popstate` is one that we asked for. */
let rewinding = false;
/** The history waits for the game to have made this many visits. */
let awaitedVisits = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** The address that the page was loaded at. A pupils' file always opens on its assignment. */
export function firstVisit(): Intent {
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const visit = (timing?.type ?? "navigate") === "navigate" ? "fresh" : "reload";
  return { shell: { type: "open", link: packed?.assignment ?? location.search, visit } };
}

function address(): string {
  const parts = (query.value ?? location.search.slice(1))
    .split("&")
    .filter((part) => part && !part.startsWith("lang="));
  if (linked.value) parts.push(`lang=${linked.value.tag}`);
  return parts.length > 0 ? `?${parts.join("&")}` : location.pathname;
}

function record(): void {
  const [dialog, url] = [currentDialog.value, address()];
  const next: Entry = { page: page.value, dialog, game: reviewed.peek() };
  if (visits.value < awaitedVisits || rewinding) return;
  const here: Entry = history.state ?? next;
  const moved = here.page !== next.page;
  // A review is worth coming back to. Any other dialog has done its work.
  const isNew = moved ? !here.dialog || here.dialog === "review" : dialog && !here.dialog;
  rewinding = !moved && !!here.dialog && !dialog;
  if (rewinding) history.back();
  else write(isNew ? "pushState" : "replaceState", next, url);
}

/** Browsers refuse a hundred or so changes in a few seconds, and the address then catches up. */
function write(how: "pushState" | "replaceState", entry: Entry | null, url = location.href): void {
  try {
    history[how](entry, "", url);
    if (location.href === new URL(url, location.href).href) return;
  } catch {
    // WebKit says so, where Chromium just does nothing.
  }
  clearTimeout(retry);
  retry = setTimeout(record, 1000);
}

function goBack(): void {
  const there: Entry | null = history.state;
  if (there?.dialog) write("replaceState", { page: there.page });
  if (there?.page !== page.peek()) {
    awaitedVisits = Math.max(awaitedVisits, visits.peek()) + 1;
    send({ shell: { type: "open", link: location.search, visit: "back" } });
  }
  closeDialog();
  if (there?.dialog === "review") review(there.game ?? null);
}

export function followAddress(): void {
  history.replaceState(null, "");
  effect(record);
  addEventListener("popstate", () => {
    if (!rewinding) goBack();
    rewinding = false;
    record();
  });
}
