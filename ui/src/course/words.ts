/** What the course says at each moment. */
import type { Aim, CourseView, View } from "../host";
import { t } from "../text";
import { waiting } from "../text/aims";
import { number } from "../text/format";

/** What was wrong with an answer. Its question is still asked. */
export function correction({ miss, table }: CourseView): string | undefined {
  switch (miss?.type) {
    case "landsOn":
      return t("course-lands-on", miss);
    case "buried":
      return t("course-buried", miss);
    case "alreadyHome":
      return t("course-already-home", miss);
    case "notLargest":
      return t("course-not-largest", miss);
    case "mispredicted":
      return t("course-mispredicted", { moves: table.at(-1)?.fewest ?? 0 });
    default:
      return undefined;
  }
}

type Input = "touch" | "mouse" | "keys";

const waitingPeg = (aim: Aim | null): string => (aim && waiting(aim)[0]?.peg) ?? "";

function instruction(
  { board: { aim, discs, goal } }: View,
  { block, alone }: CourseView,
  input: Input,
): string {
  if (alone) return t("course-alone");
  if (discs === 1) return t("course-one-disc", { input });
  if (discs === 2) return t("course-two-discs");
  if (!aim) return t("course-block-home", { goal: goal.tower ?? "" });
  if (aim.ready) return t("course-way-clear", aim.step);
  const peg = waitingPeg(aim);
  return block > 1
    ? t("course-block-aside", { block, peg })
    : t("course-outline", { ...aim.step, peg });
}

/** The question, or what there is to do. */
export function request(view: View, course: CourseView, input: Input): string {
  const { task, miss, step } = course;
  if (miss?.type === "strayed") return t("course-strayed");
  switch (task.type) {
    case "move":
      return instruction(view, course, input);
    case "watch":
      return t("course-watch");
    case "nameWait":
      return t("course-name-wait", { ...task.step, smaller: task.step.disc - 1 });
    case "nameLargest":
      return t("course-name-largest", { goal: view.board.goal.tower ?? "" });
    case "predict":
      return t("course-predict", task);
    case "done":
      return task.again
        ? t("course-again")
        : t("course-done", { step, moves: view.board.par ?? 0, peg: waitingPeg(view.board.aim) });
  }
}

/** "7 + 1", and at the end "7 + 1 + 7 = 15". */
export function sum({ tally, task }: CourseView, total: number): string | undefined {
  if (tally.length === 0) return undefined;
  const turns = tally.map(number).reduce((sum, next) => t("course-plus", { sum, next }));
  return task.type === "done" ? t("course-sum", { turns, total }) : turns;
}
