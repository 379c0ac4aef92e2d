import { computed } from "@preact/signals";
import { type Intent, send } from "../host";
import { currentDialog, type DialogName } from "../shell/navigation";

/** These are about the board, and leave it in view. */
const BESIDE: DialogName[] = ["more", "history", "why", "review"];

let wasHidden = false;

export function hiding(): Intent {
  wasHidden = document.hidden;
  return { shell: { type: "hide", hidden: wasHidden } };
}

/** Tells the game of whatever comes between the player and the board. */
export function followVisibility(): void {
  const covered = computed(() => !!currentDialog.value && !BESIDE.includes(currentDialog.value));
  let told = false;
  covered.subscribe((now) => {
    if (now !== told) send({ shell: { type: "cover", covered: now } });
    told = now;
  });
  document.addEventListener("visibilitychange", () => send(hiding()));
  // It may have changed while the game was loading.
  if (document.hidden !== wasHidden) send(hiding());
}
