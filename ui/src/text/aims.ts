/** The goals behind a hint, in words. */
import type { Aim } from "../host";
import { t } from ".";
import { inRuns, type Stack, stackList } from "./board";
import { allOf, sentences } from "./format";

export function stacksOf({ stacks }: Aim): Stack[] {
  return stacks.map(([peg, discs]) => ({ peg, discs }));
}

/** Where the smaller discs are when the goal's disc moves. */
export function waiting(aim: Aim): Stack[] {
  const smaller = ({ peg, discs }: Stack): Stack => ({
    peg,
    discs: discs.filter((disc) => disc < aim.step.disc),
  });
  return stacksOf(aim)
    .map(smaller)
    .filter(({ discs }) => discs.length > 0);
}

function first(aim: Aim): string {
  const stacks = waiting(aim);
  const [only] = stacks;
  return only && stacks.length === 1
    ? t("why-waits", inRuns(only, allOf))
    : t("why-waits-apart", { stacks: stackList(stacks) });
}

/** One link of the chain. */
export function link(aim: Aim, index: number): string {
  if (aim.ready) return t("why-now", aim.step);
  return sentences(index === 0 ? t("why-first", aim.step) : t("why-next", aim.step), first(aim));
}

export function aimWords(aim: Aim): string {
  return aim.ready ? t("why-aim-ready", aim.step) : sentences(t("why-aim", aim.step), first(aim));
}
