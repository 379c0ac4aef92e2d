import { signal } from "@preact/signals";
import type { Frame } from "../host";
import { text } from "../text";
import { narrate } from "./narrate";

export type Message = { words: string; refusal: boolean; id: number };

/** The latest news. Its `id` differs even when the words are the same. */
export const message = signal<Message | undefined>();

export function tell(frame: Frame): void {
  const words = narrate(frame);
  const last = message.peek();
  if (!words || (words === text.events.playing && words === last?.words)) return;
  const refusal = frame.events.some(({ type }) => type === "refused" || type === "deadEnd");
  message.value = { words, refusal, id: (last?.id ?? 0) + 1 };
}
