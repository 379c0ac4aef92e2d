import { type BoardIntent, PEGS, type Step } from "../host";

const PEG_KEYS = PEGS.flatMap((peg, index): [string, BoardIntent][] => [
  [peg.toLowerCase(), { type: "activate", peg }],
  [String(index + 1), { type: "activate", peg }],
]);

const KEYS = new Map<string, BoardIntent>([
  ...PEG_KEYS,
  ["escape", { type: "putBack" }],
  ["h", { type: "hint" }],
  ["w", { type: "why" }],
  ["t", { type: "nudge" }],
  ["u", { type: "undo" }],
  ["shift+u", { type: "redo" }],
  ["command+z", { type: "undo" }],
  ["shift+command+z", { type: "redo" }],
  ["command+y", { type: "redo" }],
  ["n", { type: "restart" }],
  ["p", { type: "playPause" }],
  [",", { type: "stepBack" }],
  [".", { type: "stepForward" }],
]);

/** Only these go on while their key is held down. The rest would flicker on and off. */
const REPEATING: Step[] = ["undo", "redo", "stepBack", "stepForward"];

/** A name like "shift+u" that is the same on any keyboard layout. */
export function keyName(event: KeyboardEvent): string {
  const { key, code } = event;
  // AZERTY needs Shift for digits, and a keypad needs Num Lock: go by the key's place.
  const digit = /^(?:Digit|Numpad)([1-4])$/.exec(code)?.[1];
  // So too for letters, where the layout has no Latin ones.
  const letter = /^[ -~]+$/.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1];
  const name = (digit ?? letter ?? key).toLowerCase();
  return [
    event.shiftKey && /^[uz]$/.test(name) && "shift",
    (event.ctrlKey || event.metaKey) && "command",
    event.altKey && "alt",
    name,
  ]
    .filter(Boolean)
    .join("+");
}

export function intentOf(event: KeyboardEvent): BoardIntent | undefined {
  const intent = KEYS.get(keyName(event));
  if (!event.repeat) return intent;
  const step = REPEATING.find((step) => step === intent?.type);
  return step && { type: "repeat", step };
}
