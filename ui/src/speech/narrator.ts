/** The one reader of events for words. It decides what is told, and when: as `message`, and aloud. */
import { signal } from "@preact/signals";
import type { Event, Frame, Notice, View } from "../host";
import { elapsedMs, onFrame, view } from "../host/game";
import { beatMs } from "../host/pace";
import { t } from "../text";
import { language } from "../text/current";
import { sentences } from "../text/format";
import { boardReading, goalReading, greeting, instructions, statusReading } from "../text/readings";
import { boardNews } from "./events";
import { rescueFocus } from "./focus";
import { speak } from "./voice";

/** `topic` says which view has a place to show it. */
export type Message = {
  words: string;
  refusal?: boolean;
  /** The event that it tells of, unless it answers a question. */
  event?: Event["type"];
  topic: "play" | "learn" | "climb" | "data" | "class";
};

/** Auto-solve's moves are told one by one only if they are this far apart; otherwise, summed up. */
const SPEAKABLE_MS = 1000;
const SUMMARY_MS = 5000;
/** A reader takes about this long to find a new window, and hears nothing from it until then. */
const ARRIVAL_MS = 1500;

const REFUSALS: Event["type"][] = ["refused", "deadEnd", "slipped"];
/** The result, or a dialog, is about to say it all. */
const UNSPOKEN: (Event["type"] | undefined)[] = ["solved", "reviewing", "explained"];

export const message = signal<Message | undefined>();

/** A feature's own words, which are fetched with it. Where it has none, the board's serve. */
export type Narration = {
  news?: (event: Event, view: View) => (Partial<Message> & { words: string }) | undefined;
  /** Where things stand, when that is asked for, or when the moves are too fast to be told. */
  status?: (view: View) => string | undefined;
  /** What to say of a frame in place of its news, which by then is in `message`. */
  aloud?: (frame: Frame) => string | undefined;
};

const narrations = new Map<string, Narration>();

/** The lesson, the course and Climb have the board before their pages arrive, and the news waits. */
const untold: Frame[] = [];
let lastNews = "";
let lastToldAt = 0;
let toldNotices: Notice[] = [];

/** Returns the way to take the narration back. */
export function narrateWith(feature: string, narration: Narration): () => void {
  narrations.set(feature, narration);
  untold.splice(0).forEach(tell);
  return () => narrations.delete(feature);
}

function firstAnswer<Answer>(
  answerOf: (narration: Narration) => Answer | undefined,
): Answer | undefined {
  for (const narration of narrations.values()) {
    const answer = answerOf(narration);
    if (answer) return answer;
  }
  return undefined;
}

const statusOf = (view: View): string | undefined => firstAnswer(({ status }) => status?.(view));

function topicOf({ mode }: View): Message["topic"] {
  if (mode.type === "climb") return "climb";
  return mode.type === "lesson" || mode.type === "course" ? "learn" : "play";
}

/** A frame's news is its last event: what came before it only cleared the way. */
function newsIn({ events, view }: Frame): Message | undefined {
  const event = events.filter(({ type }) => type !== "reviewing").at(-1);
  if (!event) return undefined;
  // A lesson that runs call by call enters calls between its moves, with no time to tell of them.
  if (event.type === "jumped" && view.board.playback === "playing") return undefined;

  const topic = topicOf(view);
  const isMove = event.type === "moved" || event.type === "advanced";
  if (isMove && view.board.playback === "playing" && beatMs(view) < SPEAKABLE_MS) {
    if (performance.now() - lastToldAt <= SUMMARY_MS) return undefined;
    return { words: statusOf(view) ?? t("event-advanced", { moves: view.board.moves }), topic };
  }
  const own = firstAnswer(({ news }) => news?.(event, view)) ?? { words: boardNews(event, view) };
  return { topic, event: event.type, refusal: REFUSALS.includes(event.type), ...own };
}

function tell(frame: Frame): void {
  const {
    mode,
    board: { playback, thinking },
    storage: { notices },
  } = frame.view;
  if (topicOf(frame.view) !== "play" && !narrations.has(mode.type)) return void untold.push(frame);

  const news = newsIn(frame);
  // A retry's goal comes on the heels of its start, and must not cut that off.
  const isRetry = mode.type === "play" && mode.assist === "practice" && news?.event === "aimed";
  const lead = isRetry && message.peek()?.event === "started" && message.peek()?.words;
  if (news) message.value = news;

  const own = firstAnswer(({ aloud }) => aloud?.(frame));
  const usual = sentences(lead, !UNSPOKEN.includes(frame.events.at(-1)?.type) && news?.words);
  const fresh = notices.filter((notice) => !toldNotices.includes(notice));
  toldNotices = notices;
  const words = sentences(own ?? usual, ...fresh.map((notice) => t("notice", { notice })));
  if (words) {
    [lastNews, lastToldAt] = [words, performance.now()];
    speak(words, playback === "playing" && !own);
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
  say(statusOf(view.peek()) ?? statusReading(view.peek(), elapsedMs()));
}

export function repeatLast(): void {
  const game = view.peek();
  const opening = sentences(...instructions(game, "keys"), t("help-put-back"));
  say(lastNews || (game.board.moves > 0 ? greeting(game) : opening));
}

export function narrate(): void {
  toldNotices = view.peek().storage.notices;
  let mode = view.peek().mode.type;
  onFrame((frame) => {
    if (frame.view.mode.type !== mode) {
      // What was said in Learn or Climb, or was yet to be, is of a board that has gone.
      const topic = message.peek()?.topic;
      if (topic === "learn" || topic === "climb") message.value = undefined;
      [mode, untold.length] = [frame.view.mode.type, 0];
    }
    tell(frame);
  });
  language.subscribe(() => {
    [message.value, lastNews] = [undefined, ""];
  });
  const waiting = toldNotices.map((notice) => t("notice", { notice }));
  if (waiting.length > 0) setTimeout(() => speak(sentences(...waiting)), ARRIVAL_MS);
}
