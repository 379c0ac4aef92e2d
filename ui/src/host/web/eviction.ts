/** A browser may delete a site's files: Safari after a week away, and any when the disk is full. */
import { signal } from "@preact/signals";
import type { Event, Frame } from "../bindings";
import type { Installing } from "../contract";

declare global {
  interface WindowEventMap {
    beforeinstallprompt: globalThis.Event & { prompt(): Promise<unknown> };
  }
  interface Navigator {
    /** Only Safari has it. */
    standalone?: boolean;
  }
}

export const isPossible = signal(false);
export const installing = signal<Installing>(navigator.standalone === false ? "byHand" : undefined);

let hasAsked = false;

async function learn(question: "persisted" | "persist"): Promise<void> {
  // There is no `storage` on plain http.
  isPossible.value = !(await navigator.storage?.[question]().catch(() => false));
}

function isWorthKeeping(event: Event): boolean {
  if (event.type === "transferred") return event.transfer.type === "imported";
  if (event.type === "collected") return event.collection.added > 0;
  return event.type === "solved" && !event.outcome.bySolver;
}

/** Firefox puts the question to the player, so it waits until there is something to keep. */
export function askToKeep({ events }: Frame): void {
  if (hasAsked || !events.some(isWorthKeeping)) return;
  hasAsked = true;
  learn("persist");
}

export function watchEviction(): void {
  learn("persisted");
  addEventListener("appinstalled", () => learn("persist"));
  addEventListener("beforeinstallprompt", (offer) => {
    installing.value = () => {
      // An offer can be taken up only once.
      installing.value = undefined;
      offer.prompt();
    };
  });
}
