import type { Peg, View } from "../host";
import { modeOf } from "../host/game";
import { t } from "../text";
import { exitSign, pegLabel, pegName } from "../text/board";
import type { Scene } from "./drawing/scene";

/** An outline is the goal being worked towards, or else the puzzle's own until the first move. */
function outline(view: View, index: number): number[] | undefined {
  const { aim, goal, hint, moves } = view.board;
  const [course, lesson] = [modeOf(view, "course"), modeOf(view, "lesson")];
  if (course && course.task.type !== "move") return undefined;
  if (aim) return aim.stacks[index]?.[1];
  const always = course && !course.alone;
  return always || (moves === 0 && !lesson && !hint) ? goal.pegs[index]?.discs : undefined;
}

const IN_CODE = { from: "src", to: "dst", via: "via" };

/** The running call's name for a peg, or "" for none. Outside the recursion there is no such thing. */
function parameter(peg: Peg, view: View): string | undefined {
  const lesson = modeOf(view, "lesson");
  if (lesson?.working.type !== "recursive") return undefined;
  const { stack, plan } = lesson.working;
  const role = (["from", "to", "via"] as const).find((role) => stack.at(-1)?.[role] === peg);
  if (!role) return "";
  const isCode = plan === "classic" && lesson.language !== "pseudocode";
  return isCode ? IN_CODE[role] : t("board-peg-parameter", { role });
}

/** What the board is to show of the game. */
export function sceneOf(view: View): Scene {
  const [{ board }, course] = [view, modeOf(view, "course")];
  const { discs, hint, marked, goal } = board;
  const signs = board.pegs.some(({ exits }) => exits.length < board.pegs.length - 1);
  // In a block, the discs under the one in hand come with it.
  const held = board.held && {
    ...board.held,
    count: board.held.disc === 1 ? (course?.block ?? 1) : 1,
  };
  const isLevelDone = modeOf(view, "climb")?.stage === "solved";
  const won = board.outcome !== null || isLevelDone || (course?.task.type === "done" && !hint);
  const pegs = board.pegs.map((stack, index) => {
    const [exits, isGoal] = [signs ? stack.exits : undefined, stack.peg === goal.tower];
    const called = parameter(stack.peg, view);
    return {
      ...stack,
      label: called === undefined ? pegLabel(stack.peg, view) : stack.peg,
      parameter: called,
      name: pegName(stack, isGoal, exits),
      sign: exits && exitSign(exits),
      isGoal,
      outline: outline(view, index) ?? [],
    };
  });
  return { name: t("board-name"), pegs, discs, held, hint, marked, won };
}
