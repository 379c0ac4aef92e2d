/** A long line as several QR codes, each small enough for a laptop's camera to read from a phone. */

const MOST_CHARACTERS = 380;
const PART = /^HANOI-PART-(\w+)-(\d{1,3})-(\d{1,3})-(\w+)$/;

export type Part = { key: string; number: number; count: number; text: string };

/** A line ends with its checksum, which tells its parts from another pupil's. */
export function split(line: string): string[] {
  const count = Math.ceil(line.length / MOST_CHARACTERS);
  if (count === 1) return [line];
  const size = Math.ceil(line.length / count);
  return Array.from({ length: count }, (_, at) =>
    ["HANOI-PART", line.slice(-8), at + 1, count, line.slice(at * size, (at + 1) * size)].join("-"),
  );
}

/** Any other code is the one part of itself. */
export function readPart(code: string): Part {
  const [, key = code, number = 1, count = 1, text = code] = PART.exec(code) ?? [];
  return { key, number: Number(number), count: Number(count), text };
}
