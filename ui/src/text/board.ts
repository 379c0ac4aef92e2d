/** Pegs and positions in words. */
import type { Peg, View } from "../host";
import { list, t } from ".";
import { allOf, number, sentences } from "./format";

/** The discs on a peg, from the bottom up. */
export type Stack = { peg: Peg; discs: number[] };

/** Only the plain tower has a source and helpers. */
export function pegLabel(peg: Peg, { board: { goal }, title }: View): string {
  if (peg === goal.tower) return t("board-peg-label", { peg, role: "goal" });
  if (title.type !== "tower") return peg;
  return t("board-peg-label", { peg, role: peg === "A" ? "source" : "helper" });
}

export function pegName({ peg, discs }: Stack, isGoal: boolean, exits?: Peg[]): string {
  return t("board-peg-name", {
    peg,
    discs: discs.length,
    top: discs.at(-1) ?? 0,
    isGoal,
    ways: exits ? (exits.length > 0 ? "some" : "none") : "untold",
    exits: exits ? allOf(exits) : "",
  });
}

export function exitSign(exits: Peg[]): string {
  return exits.length > 0 ? t("board-exits", { exits: list(exits) }) : t("board-no-exit");
}

/** The smallest and the largest disc of each unbroken run in a stack, from the top down. */
export function runsOf(discs: number[]): [number, number][] {
  const firsts = discs.filter((disc) => !discs.includes(disc - 1)).reverse();
  const lasts = discs.filter((disc) => !discs.includes(disc + 1)).reverse();
  return firsts.map((first, index) => [first, lasts[index] ?? first]);
}

/** A stack as a message takes it, with its discs from the top down: "1 to 3, 7". */
export function inRuns(
  { peg, discs }: Stack,
  join = list,
): { peg: Peg; count: number; discs: string } {
  const runs = runsOf(discs).flatMap(([first, last]) => {
    if (last > first + 1) return t("position-run", { first, last });
    return (last === first ? [first] : [first, last]).map(number);
  });
  return { peg, count: discs.length, discs: join(runs) };
}

/** "Peg A, discs 1 to 3. Peg B, empty." */
export function position(stacks: Stack[]): string {
  return sentences(...stacks.map((stack) => t("position-peg", inRuns(stack))));
}

/** "discs 1 to 3 on A and disc 4 on C" */
export function stackList(stacks: Stack[]): string {
  const items = stacks
    .filter(({ discs }) => discs.length > 0)
    .map((stack) => t("position-stack", inRuns(stack)));
  return items.length > 2
    ? items.reduce((earlier, next) => t("position-stack-series", { earlier, next }))
    : allOf(items);
}

/** "A: 1 to 3" */
export function stackLine(stack: Stack): string {
  return t("position-line", inRuns(stack));
}
