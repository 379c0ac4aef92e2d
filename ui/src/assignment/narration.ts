import type { AssignmentView, Outcome } from "../host";
import { modeOf } from "../host/game";
import { input } from "../shell/appearance";
import { message, type Narration } from "../speech/narrator";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { duration } from "../text/time";

export const placeOf = ({ at, puzzles: { length: puzzles }, exercises }: AssignmentView): string =>
  at < puzzles
    ? t("pupil-place", { number: at + 1, puzzles })
    : t("pupil-place-exercise", { number: at - puzzles + 1, exercises: exercises.length });

/** Whether to tell the pupil that this solve was not the shortest. It may also be over their own best. */
export function canBeShorter({ at, puzzles }: AssignmentView, { moves }: Outcome): boolean {
  const { canBeShorter = false, par, best } = puzzles[at] ?? {};
  return canBeShorter || (par === null && moves > (best ?? moves));
}

/** Says which puzzle this is, before the board's own news of it. */
export const arrival = (assignment: AssignmentView): string =>
  sentences(asSentence(placeOf(assignment)), message.peek()?.words);

export const assignmentNarration: Narration = {
  aloud({ events, view }) {
    const [assignment, { outcome }] = [modeOf(view, "assignment"), view.board];
    const last = events.at(-1)?.type;
    if (assignment && (last === "started" || last === "restored")) return arrival(assignment);
    if (!outcome || last !== "solved") return undefined;
    return sentences(
      t("result-solved", { ...outcome, time: duration(outcome.timeMs) }),
      assignment && canBeShorter(assignment, outcome) && t("pupil-fewer"),
      t("result-way-on", { input: input.peek(), label: t("pupil-next") }),
    );
  },
};
