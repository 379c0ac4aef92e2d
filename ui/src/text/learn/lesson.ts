import type { Guess, LessonView, Line, Move, Peg, Plan, StackFrame, View } from "../../host";
import { count, number } from "../format";
import { rules } from "../rules";

function discs(top: number, base: number): string {
  if (top === base) return `disc ${top}`;
  return `discs ${top} ${base === top + 1 ? "and" : "to"} ${base}`;
}

const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const goes = ({ disc, from, to }: Move): string => `disc ${disc} goes from ${from} to ${to}`;
const tower = ({ top, base, from, to }: StackFrame): string =>
  `${discs(top, base)} from ${from} to ${to}`;

function recursion(stack: StackFrame[], last: Move | null): string {
  const [call, caller] = [stack.at(-1), stack.at(-2)];
  if (!call) return "";
  if (!last) {
    return caller
      ? `to carry ${tower(caller)}, a new call carries ${tower(call)}.`
      : `the first call must carry ${tower(call)}.`;
  }
  const rest = discs(call.top, call.base - 1);
  switch (call.line) {
    case "cross":
      return `with ${rest} out of the way, ${goes(last)}.`;
    case "halfway":
      return `${call.from} to ${call.to} is not allowed, so ${goes(last)} on its way.`;
    case "onward":
      return `the way is clear, so ${goes(last)} to finish its trip from ${call.from}.`;
    default:
      return `a tower of one disc needs no further call, so ${goes(last)}.`;
  }
}

/** In Reve's puzzle, which part of the innermost Frame–Stewart split a move belongs to. */
function split(stack: StackFrame[], last: Move | null): string {
  const depth = stack.findLastIndex(({ line }) => ["park", "carry", "fetch"].includes(line));
  const [line, part] = [stack[depth]?.line, stack[depth + 1]];
  if (!last || !line || !part) return "";
  const which = discs(part.top, part.base);
  if (line === "park") return `parking ${which} on ${part.to}: `;
  return line === "carry"
    ? `carrying ${which} to ${part.to} on three pegs: `
    : `fetching ${which} from ${part.from}: `;
}

/** One sentence on why the last move was made, in the terms of the method. */
function why({ working, last, made }: LessonView): string {
  switch (working.type) {
    case "recursive":
      return capital(split(working.stack, last) + recursion(working.stack, last));
    case "parity": {
      const round = [...working.circuit, working.circuit[0]].join(" to ");
      if (!last)
        return `The number of discs is ${working.odd ? "odd" : "even"}, so disc 1 will go round ${round}.`;
      return last.disc === 1
        ? `On odd moves disc 1 takes one step round, so it goes from ${last.from} to ${last.to}.`
        : `On even moves disc 1 rests, and there is only one other move: ${goes(last)}.`;
    }
    case "pairs": {
      const pair = working.pairs[working.current ?? 0]?.join(" and ");
      return last
        ? `It is the turn of ${pair}, and between them only one move is legal: ${goes(last)}.`
        : `The pairs of pegs take turns, beginning with ${pair}.`;
    }
    case "binary":
      return last
        ? `In binary the lowest 1 of ${number(made)} is bit ${last.disc}, which is also the Gray bit that flips, so ${goes(last)}.`
        : "Count the moves in binary: the lowest 1 names the disc to move.";
    case "search":
      return last
        ? `A search of every position shows that it is one move nearer the goal if ${goes(last)}.`
        : "No formula is known for these rules, so a search found the shortest way.";
  }
}

function verdict({ step, agreed }: Guess): string {
  return agreed
    ? "Yes, the method agrees."
    : `The method does not move disc ${step.disc} to ${step.to}.`;
}

/** Each line of a listing, with the step that it performs. */
type Listing = [code: string, line?: Line][];

const THREE_PEGS: Listing = [
  ["tower(n, from, to, via):", "enter"],
  ["  if n = 1:"],
  ["    move 1 from → to; return", "lone"],
  ["  tower(n−1, from, via, to)", "clear"],
  ["  move n from → to", "cross"],
  ["  tower(n−1, via, to, from)", "restack"],
];

const code: Record<Plan, Listing> = {
  classic: THREE_PEGS,
  restricted: [
    ["tower(n, from, to, via):", "enter"],
    ["  if from → to is allowed:"],
    ["    rest(from, via)", "clear"],
    ["    move n from → to", "cross"],
    ["    rest(via, to)", "restack"],
    ["  else:"],
    ["    rest(from, to)", "aside"],
    ["    move n from → via", "halfway"],
    ["    rest(to, from)", "back"],
    ["    move n via → to", "onward"],
    ["    rest(from, to)", "finish"],
    ["rest(a, b):"],
    ["  if n > 1: tower(n−1, a, b)"],
  ],
  frameStewart: [
    ["four(discs, from, to):", "enter"],
    ["  if one disc: move it; return", "lone"],
    ["  split them: top and base"],
    ["  four(top, from, spare)", "park"],
    ["  three(base, from, to)", "carry"],
    ["  four(top, spare, to)", "fetch"],
    ["three(discs, from, to):", "enter"],
    ["  if one disc: move it; return", "lone"],
    ["  three(smaller, from, via)", "clear"],
    ["  move largest from → to", "cross"],
    ["  three(smaller, via, to)", "restack"],
  ],
};

const doing: Record<Line, string> = {
  enter: "just called",
  lone: "moving",
  clear: "clearing",
  cross: "moving",
  restack: "restacking",
  aside: "clearing",
  halfway: "moving",
  back: "bringing back",
  onward: "moving",
  finish: "restacking",
  park: "parking the top",
  carry: "carrying the base",
  fetch: "fetching the top",
};

export const lesson = {
  title: "Learn",
  pages: { legend: "Page", lesson: "Lesson", temple: "Temple", about: "About" },
  discs: "Discs",
  move: "Move",
  calls: "Calls so far",
  of: (total: string): string => `of ${number(total)}`,
  start: "To the start",
  end: "To the end",
  play: "Run",
  scrubber: "Place in the solution",
  place: ({ made, total }: LessonView): string => `Move ${number(made)} of ${number(total)}`,
  goTo: "Go to move",
  skipCall: "Skip this call",
  stepBy: { legend: "Step by", move: "By move", call: "By call" },
  predict: "Predict the next move",
  predictHow: "Make the move that you think comes next, on the board.",
  methods: {
    legend: "Method",
    recursive: "Recursive",
    parity: "Parity",
    pairs: "Pairs",
    binary: "Binary",
  },
  onlyRecursive: "Parity, peg pairs and binary need the classic rules.",
  noMethod:
    "No recursion is known to be shortest on four pegs with forbidden moves, so these moves come from a search.",
  explain: (view: LessonView): string =>
    [
      view.guess && verdict(view.guess),
      why(view),
      view.made === view.total && "That is the last move.",
    ]
      .filter(Boolean)
      .join(" "),
  started: ({ variant, discs }: View, { total }: LessonView): string =>
    `${rules.names[variant.name]}, ${count(discs, "disc")}: ${number(total)} ${total === "1" ? "move" : "moves"}.`,
  back: (view: LessonView): string => `Back to move ${number(view.made)}. ${lesson.explain(view)}`,
  playing: "Playing.",
  paused: (view: LessonView): string => `Paused. ${lesson.place(view)}.`,
  over: "That was the last move. Press N to start again.",

  code,
  codeTitle: {
    classic: "Code",
    restricted: "Code",
    frameStewart: "Code: the Frame–Stewart split",
  } satisfies Record<Plan, string>,
  currentLine: "(current line)",
  stackTitle: "Call stack",
  call: ({ top, base, from, to, via }: StackFrame, plan: Plan): string =>
    plan === "frameStewart"
      ? `${top > 1 ? "three" : "four"}(${top === base ? top : `${top}–${base}`}, ${from} → ${to})`
      : `tower(${base}, ${from} → ${to}, via ${via})`,
  callAloud: (call: StackFrame): string => capital(tower(call)),
  doing: ({ line, top, base }: StackFrame): string => {
    if (doing[line] === "moving") return `moving disc ${base}`;
    const isRest = ["clear", "restack", "aside", "back", "finish"].includes(line);
    return isRest ? `${doing[line]} ${top === base - 1 ? top : `${top}–${base - 1}`}` : doing[line];
  },
  treeTitle: "Call tree",
  treeLegend: { finished: "finished", running: "running", waiting: "waiting" },
  treeName: (disc: number, [finished, running, waiting]: number[]): string =>
    `Calls drawn, from the one that moves disc ${disc}: ${finished} finished, ${running} running, ${waiting} waiting.`,

  parityRules: (circuit: Peg[], odd: boolean): [string, string] => [
    `Odd moves: disc 1 takes one step round ${[...circuit, circuit[0]].join(" → ")}, because the number of discs is ${odd ? "odd" : "even"}.`,
    "Even moves: make the only legal move that leaves disc 1 alone.",
  ],
  parityOther: (odd: boolean): string =>
    `With an ${odd ? "even" : "odd"} number of discs it would go round the other way.`,
  circuitName: (circuit: Peg[]): string =>
    `Disc 1 goes round ${[...circuit, circuit[0]].join(" to ")}.`,
  pairsRule: (odd: boolean): string =>
    `Take the pairs in this order, round and round, and make the one legal move within each. With an ${odd ? "even" : "odd"} number of discs the first two change places.`,
  pair: (pair: Peg[]): string => pair.join(" and "),
  binaryRule:
    "Each bit stands for a disc, with disc 1 on the right. The disc to move is the lowest 1 of the move's number. In Gray code it is the one bit that changes.",
  bitRows: {
    binary: "Move number, in binary",
    grayBefore: "Gray code of the move before",
    gray: "Gray code of this move",
  },
  bitsName: (bits: string, disc?: number): string =>
    [...bits].join(" ") + (disc ? `; bit ${disc} from the right is marked` : ""),
};
