import { SPEEDS, type View } from ".";

const FLIGHT_MS = 420;
const HAND_MS = 220;

/** The time between auto-solve's moves. */
export function beatMs({ board }: View): number {
  return 60_000 / (SPEEDS[board.speed] ?? 60);
}

/** How long a moved disc takes to land, so that its sound and its picture agree. */
export function landingMs(view: View, fromHand: boolean): number {
  if (fromHand) return HAND_MS;
  return view.board.playback === "playing"
    ? Math.min(0.85 * beatMs(view), 2 * FLIGHT_MS)
    : FLIGHT_MS;
}

/** For work that must not delay the frame that shows a move. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
