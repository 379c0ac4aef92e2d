import type { Assist, PuzzleName } from "../host";
import { count, number } from "./format";
import { rules } from "./rules";

export const records = {
  title: "Records",
  bests: "Bests",
  caption: "From games played without help.",
  empty: "No records yet. Solve a puzzle without hints or auto-solve to set the first.",
  bestColumns: ["Puzzle", "Best moves", "Best time", "Stars"],
  par: (par: number): string => `par ${number(par)}`,
  games: "Past games",
  gameColumns: ["Game", "Moves", "Time", "Stars"],
  gamesCaption: (first: number, last: number, total: number): string =>
    `${number(first)} to ${number(last)} of ${count(total, "game")}, newest first.`,
  puzzle: "Puzzle",
  allPuzzles: "All puzzles",
  puzzleName: ({ variant, discs }: PuzzleName): string =>
    `${count(discs, "disc")}, ${rules.fullName(variant)}`,
  assist: { none: undefined, hint: "Helped", solver: "Auto-solved" } satisfies Record<
    Assist,
    string | undefined
  >,
  newer: "Newer",
  older: "Older",
  movesChart: "Moves against par",
  timeChart: "Time",
  chartName: (title: string): string => `${title}, game by game. The table below has the figures.`,
  timesPar: (ratio: number): string => (ratio === 1 ? "par" : `${ratio.toFixed(1)} ×`),
  legend: "Oldest on the left. Hollow points are games played with help.",
};
