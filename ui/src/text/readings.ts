/** What there is to say of the game as it stands. */
import type { Peg, View } from "../host";
import { t } from ".";
import { stackList } from "./board";
import { list, number, sentences } from "./format";
import { gameName, rulesInFull } from "./names";
import { duration } from "./time";

/** The peg that names the goal of a plain tower. Any other puzzle's goal is told in full. */
export function towerGoal({ title, goal }: View): Peg | null {
  return title.type === "tower" ? goal.tower : null;
}

/** What there is to say before anything has happened. */
export function greeting(view: View): string {
  const [{ moves }, pegs, goal] = [view, view.pegs.length, towerGoal(view)];
  if (view.deadEnd) return t("event-dead-end");
  if (moves > 0) {
    const resumed = { game: gameName(view), moves };
    return view.outcome ? t("event-resumed-solved", resumed) : t("event-resumed", resumed);
  }
  return goal
    ? t("play-instruction-tower", { goal, pegs })
    : t("play-instruction-puzzle", { pegs });
}

export function boardReading({ pegs, held }: View): string {
  const stacks = pegs.map(({ peg, discs }) => {
    const stack = discs.filter((disc) => disc !== held?.disc).reverse();
    return t("position-peg-from-top", { peg, count: stack.length, discs: list(stack.map(number)) });
  });
  return sentences(...stacks, held && t("reading-holding", held));
}

export function goalReading({ goal }: View): string {
  return t("reading-goal", { stacks: stackList(goal.pegs) });
}

export function statusReading(view: View, elapsedMs: number): string {
  const { moves, par, assist } = view;
  const [game, goal] = [gameName(view, rulesInFull(view.variant)), towerGoal(view)];
  const help = assist === "practice" ? t("play-practice") : t("play-helped");
  return sentences(
    view.outcome && t("reading-solved"),
    view.deadEnd && t("event-dead-end"),
    t("reading-count", { moves, par, time: duration(elapsedMs) }),
    goal ? t("reading-tower", { game, goal }) : t("label-as-sentence", { label: game }),
    !goal && goalReading(view),
    assist !== "none" && t("label-as-sentence", { label: help }),
  );
}
