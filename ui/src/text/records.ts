import type { Assist } from "../host";
import { count, number } from "./format";

export const records = {
  title: "Records",
  bests: "Bests",
  caption: "From games played without help.",
  empty: "No records yet. Solve a puzzle without help to set the first.",
  bestColumns: ["Puzzle", "Best moves", "Best time", "Stars"],
  par: (par: number): string => `par ${number(par)}`,
  games: "Past games",
  gameColumns: ["Game", "Moves", "Time", "Stars"],
  gamesCaption: (first: number, last: number, total: number): string =>
    `${number(first)} to ${number(last)} of ${count(total, "game")}, newest first.`,
  puzzle: "Puzzle",
  allPuzzles: "All puzzles",
  review: (name: string, date: string): string => `Review ${name}, ${date}`,
  assist: {
    none: undefined,
    hint: "Helped",
    solver: "Auto-solved",
    practice: "Practice",
  } satisfies Record<Assist, string | undefined>,
  newer: "Newer",
  older: "Older",
  movesChart: "Moves against par",
  timeChart: "Time",
  chartName: (title: string): string => `${title}, game by game. The table below has the figures.`,
  timesPar: (ratio: number): string => (ratio === 1 ? "par" : `${ratio.toFixed(1)} ×`),
  legend: "Oldest on the left. Hollow points are games played with help.",
};
