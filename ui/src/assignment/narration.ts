import type { AssignmentView } from "../host";
import { modeOf } from "../host/game";
import { input } from "../shell/appearance";
import { message, type Narration } from "../speech/narrator";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { duration } from "../text/time";

export const placeOf = ({ at, puzzles }: AssignmentView): string =>
  t("pupil-place", { number: at + 1, puzzles: puzzles.length });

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
      t("result-way-on", { input: input.peek(), label: t("pupil-next") }),
    );
  },
};
