/** Decides what is told, and when: on the screen as `message`, and aloud. */
import { signal } from "@preact/signals";
import type { Event, Frame, LessonView, Notice, View } from "../host";
import { elapsedMs, onFrame, view } from "../host/game";
import { beatMs } from "../host/pace";
import { t } from "../text";
import { language } from "../text/current";
import { sentences } from "../text/format";
import { boardReading, goalReading, greeting, instructions, statusReading } from "../text/readings";
import { narrate } from "./events";
import { rescueFocus } from "./focus";
import { speak } from "./voice";

/** `topic` says which view has a place to show it. */
export type Message = {
  words: string;
  refusal?: boolean;
  /** The event that it tells of, unless it answers a question. */
  event?: Event["type"];
  topic: "play" | "learn" | "data";
};

const DATA_EVENTS = new Set<Event["type"]>([
  "transferred",
  "recordsCleared",
  "recordsRestored",
  "importUndone",
]);
/** Auto-solve's moves are told one by one only if they are this far apart; otherwise, summed up. */
const SPEAKABLE_MS = 1000;
const SUMMARY_MS = 5000;
/** A reader takes about this long to find a new window, and hears nothing from it until then. */
const ARRIVAL_MS = 1500;

export const message = signal<Message | undefined>();

/** Learn's words, which arrive with Learn. Where it has none, the game's own serve. */
export type Narrator = {
  news(event: Event, view: View, lesson: LessonView): string | undefined;
  status(lesson: LessonView): string;
};

let teacher: Narrator | undefined;
/** A link can open its lesson before Learn has arrived, and the news of it waits. */
let untold: Frame[] = [];
let lastNews = "";
let lastToldAt = 0;
let toldNotices: Notice[] = [];

export function setNarrator(narrator: Narrator): void {
  teacher = narrator;
  untold.forEach(tell);
}

const topicOf = ({ lesson, course }: View): Message["topic"] =>
  lesson || course ? "learn" : "play";

function isRefusal(event: Event): boolean {
  if (event.type === "transferred") return "why" in event.transfer || "reason" in event.transfer;
  return ["refused", "deadEnd", "slipped"].includes(event.type);
}

/** A frame's news is its last event: what came before it only cleared the way. */
function newsIn({ events, view }: Frame): Message | undefined {
  const event = events.filter(({ type }) => type !== "reviewing").at(-1);
  if (!event || event.type === "collected") return undefined;
  const { lesson } = view;
  // A lesson that runs call by call enters calls between its moves, with no time to tell of them.
  if (event.type === "jumped" && view.playback === "playing") return undefined;
  const isMove = event.type === "moved" || event.type === "advanced";
  if (isMove && view.playback === "playing" && beatMs(view) < SPEAKABLE_MS) {
    const due = performance.now() - lastToldAt > SUMMARY_MS;
    const words = (lesson && teacher?.status(lesson)) ?? t("event-advanced", { moves: view.moves });
    return due ? { words, topic: topicOf(view) } : undefined;
  }
  const topic = DATA_EVENTS.has(event.type) ? "data" : topicOf(view);
  const words = (lesson && teacher?.news(event, view, lesson)) ?? narrate(event, view);
  return { words, refusal: isRefusal(event), event: event.type, topic };
}

function tell(frame: Frame): void {
  const { assist, lesson, notices, playback, thinking } = frame.view;
  untold = lesson && !teacher ? [...untold, frame] : [];
  if (untold.length > 0) return;
  const news = newsIn(frame);
  // A retry's goal comes on the heels of its start, and must not cut that off.
  const isRetry = assist === "practice" && news?.event === "aimed";
  const lead = isRetry && message.peek()?.event === "started" && message.peek()?.words;
  if (news) message.value = news;
  // The result, or a dialog, is about to say it all.
  const last = frame.events.at(-1)?.type;
  const aloud =
    last === "solved" || last === "reviewing" || last === "explained" ? undefined : news?.words;
  const fresh = notices.filter((notice) => !toldNotices.includes(notice));
  toldNotices = notices;
  const words = sentences(lead, aloud, ...fresh.map((notice) => t("notice", { notice })));
  if (words) {
    [lastNews, lastToldAt] = [words, performance.now()];
    speak(words, playback === "playing");
  } else {
    setTimeout(rescueFocus);
  }
  if (thinking)
    setTimeout(() => view.peek() === frame.view && speak(t("app-thinking")), SPEAKABLE_MS);
}

export function say(words: string): void {
  message.value = { words, topic: topicOf(view.peek()) };
  speak(words);
}

/** For news that is on the screen already. */
export function announceOnly(words: string): void {
  lastNews = words;
  speak(words);
}

export function readBoard(): void {
  say(boardReading(view.peek()));
}

export function readGoal(): void {
  say(goalReading(view.peek()));
}

export function readStatus(): void {
  const { lesson } = view.peek();
  say((lesson && teacher?.status(lesson)) ?? statusReading(view.peek(), elapsedMs()));
}

export function repeatLast(): void {
  const game = view.peek();
  const opening = sentences(...instructions(game, "keys"), t("help-put-back"));
  say(lastNews || (game.moves > 0 ? greeting(game) : opening));
}

export function announce(): void {
  toldNotices = view.peek().notices;
  onFrame(tell);
  language.subscribe(() => {
    [message.value, lastNews] = [undefined, ""];
  });
  const waiting = toldNotices.map((notice) => t("notice", { notice }));
  if (waiting.length > 0) setTimeout(() => speak(sentences(...waiting)), ARRIVAL_MS);
}
