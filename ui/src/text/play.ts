import type { Move, Outcome, Peg, View } from "../host";
import { count, duration, number } from "./format";

export const board = {
  name: "Board",
  /** Only the plain tower has a source and helpers. */
  pegLabel: (peg: Peg, { goal, title }: Pick<View, "goal" | "title">): string => {
    if (peg === goal.tower) return `${peg} · Goal`;
    return title.type === "tower" ? `${peg} · ${peg === "A" ? "Source" : "Helper"}` : peg;
  },
  pegName: (peg: Peg, stack: number[], isGoal: boolean, exits?: Peg[]): string => {
    const content = stack.length
      ? `${count(stack.length, "disc")}, top disc ${stack.at(-1)}`
      : "empty";
    const ways = exits && (exits.length ? `leads to ${exits.join(" and ")}` : "no way out");
    return [`Peg ${peg}`, content, isGoal && "goal", ways].filter(Boolean).join(", ");
  },
  exits: (pegs: Peg[]): string => (pegs.length > 0 ? `→ ${pegs.join(", ")}` : "no way out"),
};

export const play = {
  instruction: ({ title, goal, pegs }: View): string =>
    `${title.type === "tower" ? `Move the tower to peg ${goal.tower}` : "Make the board match the goal"}: drag a disc, tap two pegs, or press 1 to ${pegs.length}.`,
  thinking: "Thinking…",
  discs: (discs: number): string => count(discs, "disc"),
  moreDiscs: "More discs",
  fewerDiscs: "Fewer discs",
  moves: "Moves",
  par: "Par",
  time: "Time",
  assist: { hint: "Helped", solver: "Helped", practice: "Practice" },
  coach: "Coach",
  replay: "Replay",
  endPractice: "End practice",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  playPause: { off: "Auto-solve", playing: "Pause", paused: "Resume" },
  playback: "Playback",
  stepBack: "Step back",
  stepForward: "Step forward",
  stop: "Stop",
  speed: "Speed",
  speedShort: (perMinute: number): string => `${number(perMinute / 60)}/s`,
  speedLong: (perMinute: number): string => `${count(perMinute / 60, "move")} a second`,
};

export const history = {
  title: "Move history",
  start: "Start",
  map: "Map",
  type: "Type a move",
  example: "a c",
  empty: "Your moves will be listed here. Choose one to go back to it.",
  row: (index: number, { disc, from, to }: Move): string =>
    `Move ${number(index)}: disc ${disc}, ${from} to ${to}`,
};

export const solved = {
  title: ({ moves, assist }: Outcome): string =>
    `${assist === "solver" ? "Auto-solved" : "Solved"} in ${count(moves, "move")}`,
  againstPar: ({ moves, par }: Outcome): string =>
    moves === par
      ? "Right on par. It cannot be done in fewer."
      : `${number(moves - par)} over the par of ${number(par)}.`,
  best: ({ bestMoves, bestTime }: Outcome): string | undefined => {
    const bests = [bestMoves && "moves", bestTime && "time"].filter(Boolean);
    return bests.length > 0 ? `New best ${bests.join(" and ")}` : undefined;
  },
  assist: {
    none: undefined,
    hint: "Helped by a hint, the coach or a review, so it sets no record.",
    solver: "Auto-solve played in this game, so it earns no stars and no record.",
    practice: "This was practice, so it is not recorded.",
  },
  /** The whole result in one breath, for a screen reader. */
  summary: (outcome: Outcome): string =>
    [
      outcome.stars > 0 && `${count(outcome.stars, "star")}.`,
      solved.againstPar(outcome),
      `${duration(outcome.timeMs)}.`,
      solved.best(outcome) ?? solved.assist[outcome.assist],
    ]
      .filter(Boolean)
      .join(" "),
  next: "Next puzzle",
  browse: "More puzzles",
  playAgain: "Play again",
  tryDiscs: (discs: number): string => `Try ${count(discs, "disc")}`,
};
