import { haptic } from "../host";
import { onFrame } from "../host/game";
import { touch } from "../shell/appearance";

/** A tick under the finger when the player's own disc lands, and a buzz when it may not. */
export function giveHaptics(): void {
  onFrame(({ events, view }) => {
    if (!touch.value || !view.settings.haptics) return;
    for (const event of events) {
      if (event.type === "refused") haptic("refusal");
      else if (event.type === "moved" && event.cause === "player") haptic("landing");
    }
  });
}
