import type { Move, Pitfall, PitfallName, Span, Temple, TimeUnit } from "../../host";
import { count, number } from "../format";

const units: Record<TimeUnit, string> = {
  second: "seconds",
  minute: "minutes",
  hour: "hours",
  day: "days",
  year: "years",
  millionYears: "million years",
  billionYears: "billion years",
};

function span({ tenths, unit }: Span): string {
  const amount = number(Math.floor(tenths / 10)) + (tenths % 10 ? `.${tenths % 10}` : "");
  return `${amount} ${tenths === 10 && !unit.endsWith("Years") ? unit : units[unit]}`;
}

export const temple = {
  title: "The temple",
  story:
    "In the tale, priests move a tower of 64 golden discs, and the world ends when they finish. Suppose that they make a move a second, and never a mistake.",
  after: "Time since they began",
  unit: "Unit",
  units,
  watch: { legend: "Clock", still: "Still", running: "Running" },
  notANumber: "Enter a number, such as 100 or 13.8.",
  made: "Moves made",
  left: "Moves to go",
  timeLeft: "Time to go",
  span,
  summary: ({ largestMoved, timeLeft, left }: Temple): string => {
    if (left === "0") return "The tower is finished.";
    const moved =
      largestMoved > 0
        ? `The largest disc to have moved is disc ${largestMoved}.`
        : "No disc has moved yet.";
    return `${moved} There ${timeLeft.tenths === 10 ? "is" : "are"} ${span(timeLeft)} to go.`;
  },
};

const pitfalls: Record<PitfallName, [title: string, words: string]> = {
  bigOnSmall: [
    "A big disc on a small one",
    "Disc 2 is free, but it cannot follow disc 1 to C. Its only place is B.",
  ],
  noHelper: [
    "Forgetting the helper peg",
    "Disc 1 goes to and fro while B stands empty. Nothing more can happen until B is used.",
  ],
  twiceRunning: [
    "Moving one disc twice running",
    "Disc 1 went to A and then on to B. One move would have taken it there.",
  ],
  wrongPeg: [
    "The largest disc on the wrong peg",
    "Disc 3 is on B, and the goal is C. The small discs must now be cleared for it a second time.",
  ],
  oddEven: [
    "Ignoring the odd–even rule",
    "With an odd number of discs, disc 1 starts towards the goal; with an even number, towards the helper. Put right at once, the slip is cheap.",
  ],
  fastClicks: [
    "Taking fast clicks for few moves",
    "As many moves as the whole solution, and disc 3 has not stirred. Stars count moves, not speed.",
  ],
};

export const about = {
  rules: "The rules",
  story: {
    title: "Lucas and the legend",
    words: [
      "The French mathematician Édouard Lucas published the puzzle in 1883. The tale that goes with it is his too: in a temple at Benares, priests are moving a tower of 64 golden discs, and when the last is in place the world will end.",
    ],
  },
  example: {
    title: "Three discs, move by move",
    words:
      "Clear the two small discs onto B, move the large one, and bring them back on top of it.",
    step: (k: number, step: Move | null): string =>
      step ? `Move ${k}: disc ${step.disc} from ${step.from} to ${step.to}.` : "The start.",
    previous: "Previous move",
    next: "Next move",
    open: "Play it in the lesson",
  },
  minimum: {
    title: "Why 2ⁿ − 1 is the minimum",
    words: [
      "The largest disc must move at least once. Before its first move, all the others must be gathered on one other peg. After its last, they must all be brought back on top of it. Each of those is the whole puzzle again, with one disc fewer.",
      "So n discs need at least twice the moves of n − 1, and one more; and the recursive method needs no more than that. One disc takes one move. Doubling and adding one, again and again, gives 2ⁿ − 1.",
    ],
  },
  growth: {
    title: "How fast it grows",
    words:
      "Each disc doubles the work. That is what O(2ⁿ) means, and why a computer twice as fast earns just one more disc. No cleverer program can help, because the list of moves is itself that long.",
    caption:
      "Calls are those of the lesson's code, which stops at one disc. Times are at a move a second.",
    columns: ["Discs", "Moves", "Calls", "Time"],
    chart: "Moves for each number of discs. The table below has the figures.",
    span,
  },
  variants: {
    title: "Variants",
    par: (par: string): string => `Three discs take ${par} moves.`,
  },
  pitfalls: {
    title: "Six pitfalls",
    each: pitfalls,
    moves: ({ moves, wasted }: Pitfall): string =>
      `After ${moves.map(({ from, to }) => `${from}→${to}`).join(", ")}.${wasted > 0 ? ` This wastes ${count(wasted, "move")}.` : ""}`,
  },
  questions: {
    title: "Common questions",
    each: [
      [
        "What is the fewest moves?",
        "2ⁿ − 1 for n discs, under the classic rules. The game calls it par.",
      ],
      [
        "Is there a strategy that always works?",
        "Yes. To move a tower, move all but its largest disc to the spare peg, move that disc, and move the rest onto it. Treat each smaller tower in the same way.",
      ],
      [
        "Can it be solved without recursion?",
        "Yes. Move the smallest disc on every other turn, always the same way round: A, C, B for an odd number of discs and A, B, C for an even one. In between, make the only other legal move. The lesson shows this and two more ways, and all give the same moves.",
      ],
      ["Is the legend true?", "No. Lucas made it up to go with his puzzle."],
      [
        "What does it teach in computer science?",
        "Recursion and its base case, the call stack, proof by induction, exponential growth, and that a short program can have an enormous running time.",
      ],
      [
        "How do I move a disc?",
        "In Play, drag it to a peg, or tap its peg and then another, or press the two pegs' numbers.",
      ],
    ],
  },
};
