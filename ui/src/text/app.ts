export const app = {
  title: "Tower of Hanoi",
  cannotStart: "The game could not start. Check the connection and reload, or try a newer browser.",
  navigation: "Views",
  views: { play: "Play", learn: "Learn", puzzles: "Puzzles", records: "Records" },
  tools: "Options",
  mute: "Mute",
  close: "Close",
  difficulty: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  stars: (stars: number): string => `${stars} of 3 stars`,
};

export const settings = {
  title: "Settings",
  sound: { legend: "Sound", on: "On", off: "Off" },
  coach: { legend: "Coach", on: "On", off: "Off" },
  coachAbout: "The coach says at once when a move loses ground. Its games count as helped.",
  haptics: { legend: "Vibration", on: "On", off: "Off" },
  theme: { legend: "Theme", system: "System", light: "Light", dark: "Dark" },
  motion: { legend: "Motion", system: "System", full: "Full", reduced: "Reduced" },
  wording: { legend: "Messages", brief: "Brief", full: "Full" },
};

/** A screen reader skips punctuation. */
const KEY_NAMES: Record<string, string> = {
  "←": "Left",
  "→": "Right",
  ",": "comma",
  ".": "full stop",
  "?": "question mark",
  "Ctrl++": "Control plus",
  "Ctrl+−": "Control minus",
};

export const help = {
  title: "How to play",
  rules: [
    "Move the whole tower from peg A to the goal peg.",
    "Move one disc at a time, and only the top disc of a peg.",
    "Never put a disc on a smaller one.",
  ],
  moving:
    "Drag a disc to its new peg, or tap one peg to lift and another to place. Moves can also be typed, above the move history.",
  scoring:
    "Par is the fewest moves possible. Match it for three stars, or stay within one and a half times par for two. Games with a hint, the coach or auto-solve set no record.",
  puzzles:
    "Puzzles have other starts and goals, shown above the board. Every finished game is reviewed, and retrying or replaying it is practice, which is not recorded.",
  keysTitle: "Keys, on the board",
  keyColumn: "Key",
  actionColumn: "Action",
  keyAloud: ([keys, action]: [string[], string]): string =>
    `${action}: ${keys.map((key) => KEY_NAMES[key] ?? key).join(", ")}.`,
  keys: [
    [["1", "2", "3", "4"], "Lift from a peg, or place on it (also A to D)"],
    [["←", "→", "Enter"], "Choose a peg, then lift or place"],
    [["Esc"], "Put the disc back, or stop auto-solve"],
    [["H"], "Hint"],
    [["U", "Shift+U"], "Undo, redo (also Ctrl+Z, Ctrl+Shift+Z)"],
    [["N"], "Restart"],
    [["P"], "Auto-solve, pause or resume"],
    [[",", "."], "One step back, or forward"],
    [["R"], "Read the whole board"],
    [["G"], "Read the goal"],
    [["S"], "Status: moves, par and time"],
    [["L"], "The last message again"],
    [["Ctrl++", "Ctrl+−"], "Larger or smaller text"],
    [["M"], "Mute"],
    [["?"], "This help"],
  ] satisfies [string[], string][],
};
