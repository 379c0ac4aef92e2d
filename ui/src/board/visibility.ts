import { computed, effect } from "@preact/signals";
import { send } from "../host";
import { view } from "../host/game";
import { currentDialog, type DialogName } from "../shell/navigation";

/** These are about the board, and leave it in view. */
const BESIDE: DialogName[] = ["history", "why", "review"];

/** The clock waits behind a dialog, so the board is hidden too. Auto-solve has no time to protect. */
export const covered = computed(() => {
  const [dialog, { playback, outcome }] = [currentDialog.value, view.value];
  return !!dialog && !BESIDE.includes(dialog) && playback !== "playing" && !outcome;
});

/** Tells the game whether its board can be seen, until the function that it returns is called. */
export function reportVisibility(): () => void {
  const report = (): void =>
    void send({ type: "visible", visible: !covered.value && !document.hidden });
  const stop = effect(report);
  document.addEventListener("visibilitychange", report);
  return () => {
    stop();
    document.removeEventListener("visibilitychange", report);
    send({ type: "visible", visible: false });
  };
}
