/** The day on the player's own calendar, which only the page knows. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { send } from ".";

export const DAY_MS = 86_400_000;

const localMs = (): number => Math.max(0, Date.now() - new Date().getTimezoneOffset() * 60_000);
const localDay = (): number => Math.floor(localMs() / DAY_MS);

const day = signal(localDay());

/** Days since 1970. */
export const today: ReadonlySignal<number> = day;

/** Tells the game of each new day. */
export function followToday(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (): void => {
    if (day.peek() !== localDay()) {
      day.value = localDay();
      send({ shell: { type: "today", day: day.peek() } });
    }
    clearTimeout(timer);
    // A timer stands still while the device sleeps, and knows nothing of a change of time zone.
    timer = setTimeout(look, Math.min(60_000, DAY_MS - (localMs() % DAY_MS)));
  };
  look();
  // These are captured, so that the game hears of a new day before the move that is made on it.
  for (const waking of ["visibilitychange", "focus", "pointerdown", "keydown"])
    addEventListener(waking, look, true);
}
