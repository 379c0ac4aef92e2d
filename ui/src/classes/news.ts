/** What has just happened on the class page, to be shown beside the list that it happened to. */
import { signal } from "@preact/signals";
import type { Collection } from "../host";
import { page } from "../shell/navigation";
import { announceOnly, type Narration } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { refusal } from "../text/refusals";
import { collected, rejection } from "./words";

export type List = "handIns" | "works";

export const news = signal<{ list: List; summary?: string; faults: string[] }>();
/** What was wrong with those of the last files dropped that the game never saw. */
export const unopened = signal<string[]>([]);

/** For what the game gives no event of. */
export function tell(list: List, summary?: string, ...faults: string[]): void {
  news.value = { list, summary, faults };
  announceOnly(sentences(summary, ...faults));
}

function faultsOf({ rejects, barren }: Collection): string[] {
  const files = barren.map((file) => t("mark-barren", { file }));
  return [...unopened.peek(), ...files, ...rejects.map(rejection)];
}

export function takeNews(collection: Collection): void {
  news.value = { list: "handIns", summary: collected(collection), faults: faultsOf(collection) };
}

// News is for the page that it happened on, and for the one that it leads to.
page.subscribe((now) => {
  if (now !== "class" && now !== "table") [news.value, unopened.value] = [undefined, []];
});

export const classesNarration: Narration = {
  news(event, view) {
    const words =
      event.type === "collected" && view.page !== "collect"
        ? sentences(collected(event.collection), ...faultsOf(event.collection))
        : event.type === "added"
          ? t("set-added", event)
          : event.type === "refused" && refusal(event.why, view);
    return words ? { words, topic: "class" } : undefined;
  },
};
