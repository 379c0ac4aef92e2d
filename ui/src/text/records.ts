export const records = {
  title: "Records",
  caption: "Your bests, from games played without help.",
  empty: "No records yet. Solve a puzzle without hints or auto-solve to set the first.",
  puzzle: "Puzzle",
  moves: "Best moves",
  time: "Best time",
  stars: "Stars",
  par: (par: string): string => `par ${par}`,
};
