import type { JSX } from "preact";
import { view } from "../../game";
import { readGoal } from "../../speech/announcer";
import { text } from "../../text";
import { Diagram } from "../parts/Diagram";

/** For the plain tower, the label on the goal peg says it all. */
export function GoalCard(): JSX.Element | null {
  const { title, goal } = view.value;
  if (title.type === "tower") return null;
  return (
    <button type="button" class="goal-card" onClick={readGoal}>
      <b>{text.puzzles.goal}</b> <Diagram pegs={goal.pegs} snug />
      <span aria-hidden>
        {goal.pegs.map((stack) => (
          <small key={stack.peg}>{text.position.line(stack)}</small>
        ))}
      </span>
    </button>
  );
}
