/** What there is to say of the game as it stands. */

import type { Peg, View } from "../host";
import { modeOf } from "../host/game";
import { asSentence, list, t } from ".";
import { aimWords } from "./aims";
import { stackList } from "./board";
import { number, sentences } from "./format";
import { gameName, rulesInFull } from "./names";
import { duration } from "./time";

/** The peg that names the goal of a plain tower. Any other puzzle's goal is told in full. */
export function towerGoal({ title, board }: View): Peg | null {
  return title.type === "tower" ? board.goal.tower : null;
}

/** The aim, in the words of the input in use, and the one rule. */
export function instructions(view: View, input: "touch" | "mouse" | "keys"): string[] {
  const [pegs, goal] = [view.board.pegs.length, towerGoal(view)];
  const aim = goal
    ? t("play-aim-tower", { input, goal, pegs })
    : t("play-aim-puzzle", { input, pegs });
  return [view.board.held ? t("play-put-down", { input }) : aim, t("play-size-rule")];
}

/** What there is to say of a game under way, before anything more has happened. */
export function greeting(view: View): string {
  if (view.board.deadEnd) return t("event-dead-end");
  const resumed = { game: gameName(view), moves: view.board.moves };
  return view.board.outcome ? t("event-resumed-solved", resumed) : t("event-resumed", resumed);
}

export function boardReading({ board: { pegs, held } }: View): string {
  const stacks = pegs.map(({ peg, discs }) => {
    const stack = discs.filter((disc) => disc !== held?.disc).reverse();
    return t("position-peg-from-top", { peg, count: stack.length, discs: list(stack.map(number)) });
  });
  return sentences(...stacks, held && t("reading-holding", held));
}

export function goalReading({ board: { goal, aim } }: View): string {
  return sentences(aim && aimWords(aim), t("reading-goal", { stacks: stackList(goal.pegs) }));
}

export function statusReading(view: View, elapsedMs: number): string {
  const [{ moves, par }, time] = [view.board, duration(elapsedMs)];
  const assist = modeOf(view, "play")?.assist ?? "none";
  const [game, goal] = [gameName(view, rulesInFull(view.board.variant)), towerGoal(view)];
  const help = assist === "practice" ? t("play-practice") : t("play-helped");
  return sentences(
    view.board.outcome && t("reading-solved"),
    view.board.deadEnd && t("event-dead-end"),
    par ? t("reading-count", { moves, par, time }) : t("reading-moves", { moves, time }),
    goal ? t("reading-tower", { game, goal }) : asSentence(game),
    !goal && goalReading(view),
    assist !== "none" && asSentence(help),
  );
}
