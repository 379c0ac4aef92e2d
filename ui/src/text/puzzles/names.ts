import type { ChapterName, PuzzleName, Title, Unplayable } from "../../host";
import { count, number } from "../format";
import { rules } from "../rules";

const chapters: Record<ChapterName, string> = {
  gather: "Gathering",
  scatter: "Scattering",
  rearrange: "Rearranging",
  detour: "The detour",
  adjacent: "Neighbours",
  cyclic: "Round and round",
  anticyclic: "Against the flow",
  forbidden: "Closed roads",
  reve: "The fourth peg",
};

function unplayable(why: Unplayable): string {
  switch (why.type) {
    case "notACode":
      return "That is not a puzzle code. A code has three parts: the rules, the start and the goal, as in classic-CCA-AAC.";
    case "unknownRules":
      return `A code begins with its rules, and “${why.text}” is none of classic, reve, cyclic, anticyclic, adjacent, or forbidden moves like noAC.`;
    case "notAPosition":
      return `“${why.text}” in that code is not a position. Give a peg letter for each disc, such as CCA, or a tower, such as 5A.`;
    case "discMismatch":
      return `The start has ${count(why.start, "disc")}, but the goal has ${why.goal}. Some of the code may be missing.`;
    case "missingPeg":
      return `That code uses peg ${why.peg}, but its rules have only three pegs.`;
    case "discCount":
      return `A puzzle of this kind has 1 to ${why.most} discs.`;
    case "tooLong":
      return `That puzzle takes more than ${number(why.most)} moves, which is too long to play.`;
    case "unreachable":
      return "The goal cannot be reached from the start under these rules.";
    case "nothingToDo":
      return "The start is already the goal.";
  }
}

function title(title: Title): string {
  if (title.type === "chapter") return `${chapters[title.chapter]} ${title.number}`;
  return title.type === "daily" ? "Daily puzzle" : "Puzzle";
}

export const puzzles = {
  chapters,
  title,
  /** A name that tells any two puzzles apart. */
  name: (name: PuzzleName): string => {
    if (name.title.type === "other") return name.code;
    if (name.title.type === "chapter") return title(name.title);
    return `${count(name.discs, "disc")}, ${rules.fullName(name.variant)}`;
  },
  unplayable,
  start: "Start",
  goal: "Goal",
  leave: "Back to the classic tower",
  copy: { code: "Copy code", link: "Copy link" },
  copied: (what: string): string => `Copied: ${what}`,
  notCopied: (what: string): string => `Copying is not allowed here. Copy this by hand: ${what}`,
};
