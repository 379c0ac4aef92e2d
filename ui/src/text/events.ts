import type { Held, Move, Outcome, Peg, Refusal, View } from "../host";
import { count, duration, number } from "./format";
import { play } from "./play";
import { position } from "./position";
import { puzzles } from "./puzzles/names";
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
    case "unplayable":
      return puzzles.unplayable(why.why);
    case "nothingToReview":
      return "There is no finished game here to review.";
    case "alreadySolved":
      return "Already solved. Restart to play again.";
    case "nothingToUndo":
      return "Nothing to undo.";
    case "nothingToRedo":
      return "Nothing to redo.";
  }
}

const moved = ({ disc, from, to }: Move): string => `Disc ${disc}, ${from} to ${to}.`;

const goal = (view: View): string => `Goal: ${position.phrase(view.goal.pegs)}.`;

/** "Classic, 3 discs", after the puzzle's title if it has one. */
function game({ title, variant, discs }: View, rulesName = rules.names[variant.name]): string {
  const named = title.type === "chapter" ? `${puzzles.title(title)}, ` : "";
  return `${named}${rulesName}, ${count(discs, "disc")}`;
}

function started(view: View): string {
  const { assist, title, moves, par } = view;
  if (assist === "practice") return `Practice, from move ${number(moves + 1)}. It sets no record.`;
  return title.type === "tower"
    ? `New game: ${game(view)} to peg ${view.goal.tower}, par ${number(par)}.`
    : `New game: ${game(view)}, par ${number(par)}. ${goal(view)}`;
}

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
  started,
  restored: (view: View): string =>
    `Back to the last game: ${game(view)}, ${count(view.moves, "move")}.`,
  resumed: (view: View): string =>
    `Welcome back: ${game(view)}, ${view.outcome ? "solved in " : ""}${count(view.moves, "move")}.`,
  playing: ({ replaying }: View): string =>
    `${replaying ? "Replaying" : "Auto-solving"}. Lift a disc to take over.`,
  recordsCleared: "Records cleared.",
  recordsRestored: "Records restored.",
  progress: (moves: number): string => `${count(moves, "move")} so far.`,
  paused: ({ moves }: View): string => `Paused at move ${number(moves)}.`,
  stopped: ({ assist }: View): string =>
    assist === "practice" ? "Stopped." : "Auto-solve stopped.",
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
  goal,
  status: (view: View, elapsedMs: number): string => {
    const { moves, par, variant, title, assist, outcome } = view;
    const named = game(view, rules.fullName(variant));
    return [
      outcome && "Solved.",
      view.deadEnd && deadEnd,
      `${count(moves, "move")}, par ${number(par)}, ${duration(elapsedMs)}.`,
      title.type === "tower" ? `${named} to peg ${view.goal.tower}.` : `${named}. ${goal(view)}`,
      assist !== "none" && `${play.assist[assist]}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
};
