/** Dark and light by turns, so that neighbours differ even to an eye that sees no hue. */
const COLOURS = [
  "#f5746d",
  "#fed252",
  "#37b880",
  "#8be4f9",
  "#ad87ed",
  "#ffc798",
  "#5fa1f3",
  "#b7f079",
];

/** A disc has the same colour in every puzzle and every picture. */
export function discColour(disc: number): string {
  return COLOURS[(disc - 1) % COLOURS.length] ?? "";
}
