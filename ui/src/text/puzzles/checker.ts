import {
  type Assumption,
  type Flaw,
  type Marked,
  type Marking,
  PEGS,
  type Unreadable,
} from "../../host";
import { count, number } from "../format";
import { puzzles } from "./names";

function assumption(it: Assumption): string {
  switch (it.type) {
    case "pegNames":
      return `Pegs ${it.names.join(", ")} are ${PEGS.slice(0, it.names.length).join(", ")}.`;
    case "fourPegs":
      return "There are four pegs.";
    case "destinationFirst":
      return "Each move names its destination first.";
    case "discs":
      return `The puzzle has ${count(it.count, "disc")}.`;
    case "discNames":
      return `The discs, from the smallest, are ${it.names.join(", ")}.`;
    case "notADisc":
      return `The ${it.number} in every move is not its disc.`;
    case "startTower":
      return `The start is a tower on ${it.peg}.`;
    case "startBoard":
      return `The start is the first board, ${it.position}.`;
    case "goalTower":
      return `The goal is a tower on ${it.peg}.`;
    case "firstMove":
      return `The first move is on line ${number(it.line)}.`;
    case "lastMove":
      return `The last move is on line ${number(it.line)}.`;
    case "skipped":
      return `Other text on ${it.lines.length > 1 ? "lines" : "line"} ${it.lines.join(", ")}${it.more ? " and more" : ""} is not a move.`;
  }
}

function flaw(it: Flaw): string {
  switch (it.type) {
    case "emptyPeg":
      return `peg ${it.peg} is empty`;
    case "ontoSmaller":
      return `disc ${it.disc} cannot go on smaller disc ${it.smaller}`;
    case "forbidden":
      return `the rules allow no move from ${it.from} to ${it.to}`;
    case "wrongDisc":
      return `the top disc of peg ${it.peg} is ${it.top}, not ${it.named}`;
    case "detour":
      return `disc ${it.better.disc} from ${it.better.from} to ${it.better.to} is better`;
    case "pastGoal":
      return "the goal was already reached";
  }
}

function unreadable(it: Unreadable): string {
  switch (it.type) {
    case "tooLarge":
      return "The list is too large.";
    case "noMoves":
      return "No moves were found. Each must name two pegs, as in “A -> C” or “1 3”.";
    case "tooFewMoves":
      return "There are too few moves to tell them from the text around them.";
    case "unlikeMove":
      return `“${it.text}” is not written like the other moves.`;
    case "unlikeBoard":
      return `“${it.text}” is not the board before it with one disc moved.`;
    case "headingOrMove":
      return "This is either a heading or a wrong move: the list works without it.";
    case "severalRuns":
      return "A second run begins here. Check one run at a time.";
    case "unorderedPegs":
      return `There is no telling which of ${it.names.join(", ")} is which peg. Use letters or numbers.`;
    case "discCount":
      return `No puzzle has ${count(it.count, "disc")}.`;
    case "mismatch":
      return "The list and the puzzle differ in their discs or their pegs.";
    case "unreachable":
      return puzzles.unplayable(it);
    case "pastLimit":
      return `Disc ${it.disc} is out of place, but the limit for this kind of four-peg puzzle is ${it.limit} discs.`;
  }
}

function verdict({ grade, moves, par }: Marked): string {
  const made = count(moves, "move");
  return {
    optimal: `Optimal: ${made}. It cannot be done in fewer.`,
    solved: `Solved in ${made}, ${number(moves - Number(par))} over the par of ${number(par)}.`,
    unfinished: `Unfinished: ${made}, all legal, and par is ${number(par)}.`,
    illegal: "Illegal.",
  }[grade];
}

export const checker = {
  about:
    "Paste the moves just as a program printed them, in any language or layout. Prompts and totals may stay.",
  list: "List of moves",
  example: "Move disc 1 from A to C\nMove disc 2 from A to B\n…",
  pasted: (list: string): string =>
    `${count(list.trimEnd().split("\n").length, "line")} pasted.\nThe list is too long to show,\nbut it is ready to check.`,
  code: "Puzzle code (optional)",
  check: "Check",
  headline: (marking: Marking): string => {
    switch (marking.type) {
      case "marked":
        return verdict(marking.marked);
      case "unreadable":
        return (marking.line ? `Line ${number(marking.line)}: ` : "") + unreadable(marking.cause);
      case "badCode":
        return puzzles.unplayable(marking.why);
      case "tooLarge":
        return `That is over the limit of ${marking.megabytes} MB here. The “hanoi check” command takes longer lists.`;
    }
  },
  fault: ({ grade, fault }: Marked): string =>
    fault
      ? `${grade === "illegal" ? "Line" : "The first slip is on line"} ${number(fault.line)}, move ${number(fault.number)}: ${flaw(fault.flaw)}.`
      : "",
  position: { illegal: "The position before that move", unfinished: "Where it stops" },
  assumed: "Assumed",
  assumption,
  detailsAloud: (marked: Marked): string[] => [
    checker.fault(marked),
    marked.assumptions.length > 0 ? "Assumed:" : "",
    ...marked.assumptions.map(assumption),
  ],
  replay: "Replay and review",
  /** Why the replay is not the whole list, if it is not. */
  replayNote: ({ replay, moves }: Marked): string => {
    if (replay.type === "unplayable")
      return `It cannot be replayed. ${puzzles.unplayable(replay.why)}`;
    if (replay.type === "tooLong")
      return `It cannot be replayed: the limit is ${number(replay.most)} moves.`;
    return replay.count > 0 && replay.count < moves
      ? `The replay stops after move ${number(replay.count)}.`
      : "";
  },
};
