/** What has just happened on the class page, to be shown beside the list that it happened to. */
import { signal } from "@preact/signals";
import type { Collection } from "../host";
import { announceOnly, type Narration } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { refusal } from "../text/refusals";
import { collected, rejection } from "./words";

export type List = "handIns" | "works";

export const news = signal<{ list: List; summary?: string; faults: string[] }>();
/** Those of the last files dropped that the game never saw. */
export const unopened = signal<string[]>([]);

/** For what the game gives no event of. */
export function tell(list: List, summary?: string, ...faults: string[]): void {
  news.value = { list, summary, faults };
  announceOnly(sentences(summary, ...faults));
}

export function faultsOf({ rejects }: Collection): string[] {
  const files = unopened.peek().map((file) => t("mark-unopened", { file }));
  return [...files, ...rejects.map(rejection)];
}

export const classesNarration: Narration = {
  news(event, view) {
    const words =
      event.type === "collected"
        ? sentences(collected(event.collection), ...faultsOf(event.collection))
        : event.type === "added"
          ? t("set-added", event)
          : event.type === "refused" && view.page === "class" && refusal(event.why, view);
    return words ? { words, topic: "class" } : undefined;
  },
};
