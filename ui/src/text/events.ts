import type { Held, Move, Outcome, Peg, Refusal, View } from "../host";
import { count, duration, number } from "./format";
import { rules } from "./rules";

const deadEnd = "Dead end: the goal cannot be reached from here. Undo to go back.";

function reason(why: Refusal, { variant: { name } }: View): string {
  switch (why.type) {
    case "emptyPeg":
      return `Peg ${why.peg} is empty.`;
    case "ontoSmaller":
      return `Disc ${why.disc} cannot go on smaller disc ${why.smaller}.`;
    case "forbidden":
      return name === "forbidden"
        ? `${why.from} to ${why.to} is a forbidden move.`
        : `${rules.names[name]} rules allow no move from ${why.from} to ${why.to}.`;
    case "notAMove":
      return "That is not a move. Type two different pegs, such as “a c” or “1 3”.";
    case "noSuchMove":
      return "There is no such move. Enter a whole number from 0 to the last move.";
    case "deadEnd":
      return deadEnd;
    case "unsolvable":
      return rules.unsolvable;
    case "alreadySolved":
      return "Already solved. Restart to play again.";
    case "nothingToUndo":
      return "Nothing to undo.";
    case "nothingToRedo":
      return "Nothing to redo.";
  }
}

const moved = ({ disc, from, to }: Move): string => `Disc ${disc}, ${from} to ${to}.`;

export const events = {
  lifted: (disc: number): string => `Lifted disc ${disc}.`,
  putBack: (disc: number, peg: Peg): string => `Disc ${disc} is back on ${peg}.`,
  moved: {
    player: moved,
    solver: moved,
    undo: ({ disc, to }: Move): string => `Undone: disc ${disc} back to ${to}.`,
    redo: ({ disc, from, to }: Move): string => `Redone: disc ${disc}, ${from} to ${to}.`,
  },
  refused: (why: Refusal, view: View): string =>
    reason(why, view) + (view.held ? ` Still holding disc ${view.held.disc}.` : ""),
  deadEnd,
  hinted: ({ disc, from, to }: Move): string => `Hint: move disc ${disc} from ${from} to ${to}.`,
  jumped: (last: Move | null, { moves, historyLength }: View): string =>
    last ? `Move ${number(moves)} of ${number(historyLength)}. ${moved(last)}` : "At the start.",
  solved: ({ moves }: Outcome): string => `Solved in ${count(moves, "move")}.`,
  started: ({ variant, discs, par, goal }: View): string =>
    `New game: ${rules.names[variant.name]}, ${count(discs, "disc")} to peg ${goal}, par ${number(par)}.`,
  restored: ({ variant, discs, moves }: View): string =>
    `Back to the last game: ${rules.names[variant.name]}, ${count(discs, "disc")}, ${count(moves, "move")}.`,
  resumed: ({ variant, discs, moves, outcome }: View): string =>
    `Welcome back: ${rules.names[variant.name]}, ${count(discs, "disc")}, ${outcome ? "solved in " : ""}${count(moves, "move")}.`,
  playing: "Auto-solving. Lift a disc to take over.",
  recordsCleared: "Records cleared.",
  recordsRestored: "Records restored.",
  progress: (moves: number): string => `${count(moves, "move")} so far.`,
  paused: ({ moves }: View): string => `Paused at move ${number(moves)}.`,
  stopped: "Auto-solve stopped.",
  sound: (on: boolean): string => (on ? "Sound on." : "Sound off."),
};

/** What full wording adds to the news. */
export const more = {
  targets: ({ from, targets }: Held): string =>
    targets.length > 0
      ? `It can go from ${from} to ${targets.join(" or ")}.`
      : `It can only go back on ${from}.`,
  landing: (peg: Peg, under: number | undefined): string =>
    under ? `It is on disc ${under}.` : `It is alone on ${peg}.`,
  count: ({ moves, par }: View): string => `${count(moves, "move")}, par ${number(par)}.`,
};

/** What the player can ask to hear. */
export const readings = {
  board: ({ pegs, held }: View): string =>
    pegs
      .map(({ peg, discs }) => {
        const stack = discs.filter((disc) => disc !== held?.disc).reverse();
        if (stack.length === 0) return `Peg ${peg}, empty.`;
        return `Peg ${peg}, ${stack.length === 1 ? "disc" : "from the top, discs"} ${stack.join(", ")}.`;
      })
      .concat(held ? `Holding disc ${held.disc} from ${held.from}.` : [])
      .join(" "),
  status: (
    { moves, par, variant, discs, goal, assist, outcome, deadEnd: stuck }: View,
    elapsedMs: number,
  ): string =>
    [
      outcome && "Solved.",
      stuck && deadEnd,
      `${count(moves, "move")}, par ${number(par)}, ${duration(elapsedMs)}.`,
      `${rules.fullName(variant)}, ${count(discs, "disc")} to peg ${goal}.`,
      assist !== "none" && "Helped.",
    ]
      .filter(Boolean)
      .join(" "),
};
