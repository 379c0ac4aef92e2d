/** A student's file that a teacher has opened. It is never saved, so it touches no one's own code. */
import { signal } from "@preact/signals";
import type { Judgement, Page, Setup } from "../host";
import { onFrame } from "../host/game";
import { go } from "../shell/navigation";

export type Visitor = {
  name: string;
  code: string;
  setup: Setup;
  judgement: Judgement;
  from: Page;
};

export const visitor = signal<Visitor>();

export function visit(guest: Visitor): void {
  visitor.value = guest;
  go("workshop");
  let hasArrived = false;
  const stop = onFrame(({ view }) => {
    if (view.page === "workshop") hasArrived = true;
    else if (hasArrived) {
      visitor.value = undefined;
      stop();
    }
  });
}
