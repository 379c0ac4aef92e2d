/** What a board is given, and what it reports. It knows nothing else of the game. */

export type Peg = "A" | "B" | "C" | "D";

export type PegScene = {
  peg: Peg;
  /** From the bottom up. A held disc is still on top. */
  discs: number[];
  /** For the eye, and for a screen reader. */
  label: string;
  name: string;
  /** What a program calls it just now. */
  parameter?: string;
  /** Says where its discs may go, under rules that close some moves. */
  sign?: string;
  isGoal: boolean;
  /** The discs that belong here, from the bottom up. Those not yet in place are drawn in outline. */
  outline: number[];
};

export type Scene = {
  /** For a screen reader. */
  name: string;
  pegs: PegScene[];
  discs: number;
  /** `count` discs are lifted together, of which `disc` is the smallest. */
  held: { disc: number; count: number; from: Peg; targets: Peg[] } | null;
  hint: { disc: number; from: Peg; to: Peg } | null;
  /** The smallest and the largest disc of a tower to draw attention to. */
  marked: [number, number] | null;
  won: boolean;
};

export type Gesture =
  | { type: "activate"; peg: Peg }
  | { type: "grab"; peg: Peg }
  | { type: "drop"; from: Peg; to: Peg | null };

export type Options = {
  roles: { row: string; peg: string | null };
  onGesture(gesture: Gesture): void;
};
