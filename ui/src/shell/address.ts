/**
 * Keeps the address and the history in step with the app, so that reload, Back and a copied link
 * work. A dialog has a place in the history too, so that Back closes it.
 */
import { computed, effect } from "@preact/signals";
import { asPupil, send, study } from "../host";
import { activity, view } from "../host/game";
import { focusView } from "../speech/focus";
import { linked } from "./language";
import {
  arrive,
  currentDialog,
  type DialogName,
  PAGES,
  type Place,
  place,
  review,
  reviewed,
  type ViewName,
} from "./navigation";

type Entry = { dialog: DialogName; game: number | null } | null;

/** Its address is the bare one, so that a bookmark made on a first visit resumes any game. */
const FIRST_PUZZLE = "classic-3A-3C";

/** There is none while Learn has the board. */
const puzzle = computed(() => (activity(view.value) === "play" ? view.value.code : undefined));

/** A running lesson changes too fast for the address, which waits for it to rest. */
let restingLesson: string | undefined;
const lessonLink = computed(() => {
  const { lesson, playback, thinking } = view.value;
  if (playback !== "playing" && !thinking) restingLesson = lesson?.link;
  return restingLesson;
});

const assignmentLink = computed(() => view.value.assignment?.link);

const has = (part: string): boolean => new URLSearchParams(location.search).has(part);

const isView = (name: string | null): name is ViewName =>
  Object.hasOwn(PAGES, name ?? "") && name !== "assignment";

function addressed(): Place & { puzzle: string | null } {
  const query = new URLSearchParams(location.search);
  const name = query.get("view");
  const page = query.get("page") ?? undefined;
  if (has("assignment")) return { view: "assignment", puzzle: null };
  if (has("learn")) return { view: "learn", page: page ?? "lesson", puzzle: null };
  return { view: isView(name) ? name : "play", page, puzzle: query.get("puzzle") };
}

function query({ view, page }: Place): string {
  const [code, lesson, present] = [puzzle.value, lessonLink.value, location.search.slice(1)];
  if (view === "assignment") return assignmentLink.value ?? present;
  if (page === "lesson" || page === "present") {
    if (lesson) return page === "lesson" ? lesson : `${lesson}&page=${page}`;
    // The game has yet to open it.
    if (has("learn")) return present;
  }
  const named = view === "play" && (code !== FIRST_PUZZLE || addressed().puzzle) && code;
  const parts = { view: view !== "play" && view, page, puzzle: named };
  const given = Object.entries(parts).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return new URLSearchParams(given).toString();
}

function address(place: Place): string {
  const parts = query(place)
    .split("&")
    .filter((part) => part && !part.startsWith("lang="));
  if (linked.value) parts.push(`lang=${linked.value.tag}`);
  return parts.length > 0 ? `?${parts.join("&")}` : location.pathname;
}

/** Whether the next `popstate` is one that we asked for. */
let rewinding = false;

function record(): void {
  const [wanted, dialog, url] = [place.value, currentDialog.value, address(place.value)];
  if (rewinding) return;
  const [here, entry]: [Place, Entry] = [addressed(), history.state];
  const state: Entry = dialog ? { dialog, game: reviewed.peek() } : null;
  const moved = here.view !== wanted.view || here.page !== wanted.page;
  // A review is worth coming back to. Any other dialog has done its work.
  const isNew = moved ? !entry || entry.dialog === "review" : state && !entry;
  rewinding = !moved && !!entry && !state;
  if (rewinding) history.back();
  else write(isNew ? "pushState" : "replaceState", state, url);
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers refuse a hundred or so changes in a few seconds, and the address then catches up. */
function write(how: "pushState" | "replaceState", state: Entry, url = location.href): void {
  try {
    history[how](state, "", url);
    if (location.href === new URL(url, location.href).href) return;
  } catch {
    // WebKit says so, where Chromium just does nothing.
  }
  clearTimeout(retry);
  retry = setTimeout(record, 1000);
}

function follow(withPuzzle: boolean): void {
  const [{ puzzle: code, ...there }, entry]: [ReturnType<typeof addressed>, Entry] = [
    addressed(),
    history.state,
  ];
  if (entry) write("replaceState", null);
  const [{ lesson, assignment }, text] = [view.peek(), location.search];
  if (there.view === "assignment" && (withPuzzle || !assignment)) asPupil({ type: "open", text });
  else if (has("learn") && !lesson && !assignment) study({ type: "link", text });
  arrive(there);
  if (code && withPuzzle) send({ type: "chooseCode", code });
  if (entry?.dialog === "review") review(entry.game);
}

/** An assignment is the only view until its pupil leaves, and then the one before it comes back. */
function keepToAssignment(): void {
  let before: Place | undefined;
  effect(() => {
    const [seated, here] = [assignmentLink.value !== undefined, place.value];
    const away = here.view !== "assignment";
    if (seated) before ??= away ? here : { view: "play" };
    if (seated && away) arrive({ view: "assignment" });
    if (seated || !before) return;
    const back = before;
    before = undefined;
    arrive(back);
    setTimeout(focusView);
  });
}

export function followAddress(): void {
  // A reload must not take the player back from whatever they have gone on to in another tab.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  history.replaceState(null, "");
  follow((visit?.type ?? "navigate") === "navigate");
  keepToAssignment();
  effect(record);
  addEventListener("popstate", () => {
    const asked = rewinding;
    rewinding = false;
    if (asked) return record();
    const [there, left] = [addressed(), place.peek().view];
    // Closing a dialog changes no puzzle, though one may have been chosen in it.
    follow(there.view !== left && there.puzzle !== puzzle.peek());
    if (there.view !== left) setTimeout(focusView);
  });
}
