/** The assignment that is being set, as the query of its link. It outlasts a reload. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { ask, type Conditions } from "../host";
import { view } from "../host/game";
import { recall, remember } from "../host/memory";
import { refusal } from "../text/refusals";

const KEY = "tower-of-hanoi assignment";

/** The part of a link that takes each thing away. */
export const RESTRICTIONS: Record<keyof Conditions, [name: string, value: string]> = {
  help: ["help", "no"],
  par: ["par", "hidden"],
  undo: ["undo", "no"],
  retries: ["tries", "1"],
};

export const READY_MADE = {
  pattern: `assignment=${[1, 2, 3, 4, 5].map((discs) => `classic-${discs}A-${discs}C`)}&help=no&par=hidden&predict=6,10`,
  planning: `assignment=${["BABC-AACC", "CBAB-CCAB", "CACA-CCCB", "ABBA-BABC", "BABA-ACBC", "CCCB-CCAB", "BCCA-ACBC", "CBCA-CCBB"].map((ends) => `classic-${ends}`)}&help=no&undo=no&tries=1`,
};

const current = signal(recall(KEY) ?? "");

export const setup: ReadonlySignal<string> = current;

export const partsOf = (query: string): URLSearchParams => new URLSearchParams(query);

export const codesOf = (query: string): string[] =>
  partsOf(query).get("assignment")?.split(",").filter(Boolean) ?? [];

/** A query with one part changed, or without it. */
export function withPart(query: string, name: string, value: string | undefined): string {
  const parts = partsOf(query);
  if (value === undefined) parts.delete(name);
  else parts.set(name, value);
  return parts.toString();
}

export function setSetup(query: string): void {
  current.value = query;
  remember(KEY, query);
}

export function setCodes(codes: string[]): void {
  const query = withPart(current.value, "assignment", codes.join());
  // A ready-made one's predictions go with its last puzzle.
  setSetup(codes.length > 0 ? query : withPart(query, "predict", undefined));
}

/** Adds a puzzle, or else says why it cannot be set. */
export async function addPuzzle(code: string): Promise<string | undefined> {
  const codes = [...codesOf(current.value), code];
  const answer = await ask({ type: "link", text: withPart("", "assignment", codes.join()) });
  if (answer?.destination.type === "nowhere") return refusal(answer.destination.why, view.peek());
  setCodes([...codesOf(current.value), code]);
  return undefined;
}
