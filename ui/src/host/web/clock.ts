/**
 * A page that is going away has no time for its worker to save. So the clock's last reading is left
 * where it can be written at once, and the next page hands it to the game.
 */
import type { Frame, Intent, View } from "../bindings";

const KEY = "tower-of-hanoi clock";

let latest: { view: View; at: number } | undefined;

/** Storage that is switched off throws even when it is only named. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function watchClock({ events, view }: Frame): void {
  if (events.some(({ type }) => type === "erased"))
    withStorage((storage) => storage.removeItem(KEY));
  latest = { view, at: performance.now() };
}

export function leaveReading(): void {
  if (!latest?.view.board.clock.running) return;
  const { code, moves, clock } = latest.view.board;
  const elapsedMs = Math.round(clock.elapsedMs + performance.now() - latest.at);
  withStorage((storage) => storage.setItem(KEY, [code, moves, elapsedMs].join(" ")));
}

/** A reading is used once, so that it never counts against a later game. */
export function takeReading(): Intent[] {
  const reading = withStorage((storage) => storage.getItem(KEY));
  withStorage((storage) => storage.removeItem(KEY));
  const [, code, moves, elapsedMs] = /^(\S+) (\d{1,9}) (\d{1,9})$/.exec(reading ?? "") ?? [];
  return code
    ? [{ board: { type: "clockShowed", code, moves: Number(moves), elapsedMs: Number(elapsedMs) } }]
    : [];
}
