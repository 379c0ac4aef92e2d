import type { Event, LessonView, View } from "../host";
import { input } from "../shell/appearance";
import type { Narration } from "../speech/narrator";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { clue, explanation, placeIn } from "./words";

const status = (lesson: LessonView): string => asSentence(placeIn(lesson));

const score = ({ guess, score }: LessonView): string | null =>
  guess && score && asSentence(t("predict-score", score));

function news(event: Event, view: View, lesson: LessonView): string | undefined {
  switch (event.type) {
    case "moved":
      if (event.cause === "undo")
        return sentences(t("lesson-back", { made: BigInt(lesson.made) }), explanation(lesson));
      // At a move a second there is only time to name the move.
      if (view.board.playback === "playing") return undefined;
      return sentences(explanation(lesson), score(lesson), clue(lesson));
    case "jumped":
    case "advanced":
      return sentences(lesson.last && status(lesson), explanation(lesson));
    case "started":
      return t("lesson-started", {
        game: t("name-game", {
          rules: t("rules-name", view.board.variant),
          discs: view.board.discs,
        }),
        total: BigInt(lesson.total),
      });
    case "refused":
      return event.why.type === "alreadySolved"
        ? t("lesson-over", { touch: input.peek() === "touch" })
        : undefined;
    case "playing":
      return t("lesson-playing");
    case "paused":
      return sentences(t("lesson-paused"), status(lesson));
    default:
      return undefined;
  }
}

export const lessonNarration: Narration = {
  news(event, view) {
    const words = view.mode.type === "lesson" && news(event, view, view.mode);
    return typeof words === "string" ? { words } : undefined;
  },
  status: ({ mode }) => (mode.type === "lesson" ? status(mode) : undefined),
};
