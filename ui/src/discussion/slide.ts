import type { JSX } from "preact";

export type Part = "counts" | "game" | "rules" | "predictions" | "answer" | "passes" | "mistakes";

/** What the class sees between two clicks. A part of the discussion may take several. */
export type Slide = { part: Part; title: string; body: JSX.Element };

/** In lots of at most this many, as even as they can be. */
export function inLots<Item>(items: Item[], most: number): Item[][] {
  const length = Math.ceil(items.length / most);
  const edge = (lot: number): number => Math.ceil((lot * items.length) / length);
  return Array.from({ length }, (_, lot) => items.slice(edge(lot), edge(lot + 1)));
}
