import { readPart } from "../parts/qrParts";

/** A whole code counts again only after it has been out of sight for this long. */
const AWAY_MS = 3000;

export type Progress = { have: number; count: number; line?: string };

/** Puts hand-ins together from their parts, in any order, and with pupils taking turns. */
export class Joiner {
  readonly #parts = new Map<string, Map<number, string>>();
  readonly #lastSeen = new Map<string, number>();

  /** There is no news of a hand-in that has been read, and is still being held up. */
  take(code: string, now: number): Progress | undefined {
    const { key, number, count, text } = readPart(code);
    if (now - (this.#lastSeen.get(key) ?? -AWAY_MS) < AWAY_MS)
      return void this.#lastSeen.set(key, now);
    const parts = (this.#parts.get(key) ?? new Map<number, string>()).set(number, text);
    this.#parts.set(key, parts);
    if (parts.size < count) return { have: parts.size, count };
    this.#parts.delete(key);
    this.#lastSeen.set(key, now);
    return {
      have: count,
      count,
      line: Array.from({ length: count }, (_, at) => parts.get(at + 1)).join(""),
    };
  }
}
