import type { JSX } from "preact";
import { board, view } from "../host/game";
import { Diagram } from "../parts/Diagram";
import { readGoal } from "../speech/narrator";
import { t } from "../text";
import { stackLine } from "../text/board";
import "./GoalCard.css";

/** For the plain tower, the label on the goal peg says it all. */
export function GoalCard(): JSX.Element | null {
  const { goal } = board.value;
  if (view.value.title.type === "tower") return null;
  return (
    <button type="button" class="goal-card" onClick={readGoal}>
      <b>{t("play-goal")}</b> <Diagram pegs={goal.pegs} snug />
      <span aria-hidden>
        {goal.pegs.map((stack) => (
          <small key={stack.peg}>{stackLine(stack)}</small>
        ))}
      </span>
    </button>
  );
}
