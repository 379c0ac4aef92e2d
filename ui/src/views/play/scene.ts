import type { Scene } from "../../board/scene";
import type { View } from "../../host";
import { exitSign, pegLabel, pegName } from "../../text/board";

/** What the board is to show of the game. Until the first move, the goal stands on it in outline. */
export function sceneOf(view: View): Scene {
  const { discs, held, hint, marked, goal } = view;
  const signs = view.pegs.some(({ exits }) => exits.length < view.pegs.length - 1);
  const opening = view.moves === 0 && !view.lesson && !hint;
  const pegs = view.pegs.map((stack, index) => {
    const [exits, isGoal] = [signs ? stack.exits : undefined, stack.peg === goal.tower];
    return {
      ...stack,
      label: pegLabel(stack.peg, view),
      name: pegName(stack, isGoal, exits),
      sign: exits && exitSign(exits),
      isGoal,
      outline: (opening && goal.pegs[index]?.discs) || [],
    };
  });
  return { pegs, discs, held, hint, marked, won: view.outcome !== null };
}
