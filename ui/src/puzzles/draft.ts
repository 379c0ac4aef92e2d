/** The editor's puzzle. It is kept, so that it can be tried, left or reloaded, and then changed. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Draft, PEGS } from "../host";
import { recall, remember } from "../host/memory";

const KEY = "tower-of-hanoi draft";

const FIRST: Draft = {
  rules: { pegs: 3, forbidden: [] },
  start: ["A", "A", "A", "A"],
  goal: ["C", "A", "B", "C"],
};

/** Whether the editor can draw it. The game judges the rest, as it does of any draft. */
function isDrawable({ rules, start, goal }: Draft): boolean {
  const pegs = PEGS.slice(0, rules.pegs);
  return (
    [3, 4].includes(rules.pegs) &&
    rules.forbidden.every((move) => move.length === 2 && move.every((peg) => PEGS.includes(peg))) &&
    start.length > 0 &&
    start.length === goal.length &&
    [start, goal].every((places) => places.every((peg) => pegs.includes(peg)))
  );
}

/** Storage may hold anything at all. */
function keptDraft(): Draft {
  try {
    const kept: Draft = JSON.parse(recall(KEY) ?? "");
    return isDrawable(kept) ? kept : FIRST;
  } catch {
    return FIRST;
  }
}

const current = signal(keptDraft());

export const draft: ReadonlySignal<Draft> = current;

export function changeDraft(change: Partial<Draft>): void {
  current.value = { ...current.value, ...change };
  remember(KEY, JSON.stringify(current.value));
}
