import type { Event } from "../host";
import { modeOf } from "../host/game";
import { input } from "../shell/appearance";
import { message, type Narration } from "../speech/narrator";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { correction, request, sum } from "./words";

/** The board's own news, which is told before the course's. */
const TOLD: (Event["type"] | undefined)[] = [
  "lifted",
  "moved",
  "refused",
  "hinted",
  "aimed",
  "reached",
];

/** Says each new thing that there is to do. */
export function courseNarration(): Narration {
  let said = "";
  return {
    aloud({ view, events }) {
      const course = modeOf(view, "course");
      if (!course) return undefined;
      const words = sentences(correction(course), request(view, course, input.peek()));
      const begun = !said || events.some(({ type }) => type === "started");
      // The same wrong answer twice is still an answer.
      if (words === said && !begun && !(course.miss && events.length === 0)) return undefined;
      said = words;
      const title = begun && asSentence(t("course-title", course));
      const news = TOLD.includes(events.at(-1)?.type) && message.peek()?.words;
      if (!news) message.value = undefined;
      return sentences(
        title,
        news,
        words,
        course.task.type === "done" && sum(course, view.board.moves),
      );
    },
  };
}
