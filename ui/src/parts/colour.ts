/** Dark and light by turns, so that neighbours differ even to an eye that sees no hue. */
const COLOURS = [
  "71% 0.16 25",
  "88% 0.15 90",
  "70% 0.14 160",
  "87% 0.09 215",
  "70% 0.15 300",
  "87% 0.09 60",
  "70% 0.14 255",
  "89% 0.16 130",
];

/** A disc has the same colour in every puzzle and every picture. */
export function discColour(disc: number): string {
  return `oklch(${COLOURS[(disc - 1) % COLOURS.length]})`;
}
