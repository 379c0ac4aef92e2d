import { signal } from "@preact/signals";
import type { Event, Frame } from "../host";
import { text } from "../text";
import { narrate } from "./narrate";

/** `topic` says which view has a place to show it. */
export type Message = { words: string; refusal: boolean; topic: "play" | "data" };

const DATA_EVENTS = new Set<Event["type"]>(["transferred", "recordsCleared", "recordsRestored"]);

/** The latest news. */
export const message = signal<Message | undefined>();

function isRefusal(event: Event): boolean {
  if (event.type === "transferred") return "why" in event.transfer || "reason" in event.transfer;
  return event.type === "refused" || event.type === "deadEnd";
}

export function tell(frame: Frame): void {
  const [words, event] = [narrate(frame), frame.events.at(-1)];
  if (!words || !event || (words === text.events.playing && words === message.peek()?.words))
    return;
  message.value = {
    words,
    refusal: isRefusal(event),
    topic: DATA_EVENTS.has(event.type) ? "data" : "play",
  };
}
