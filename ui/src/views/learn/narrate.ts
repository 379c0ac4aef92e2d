import type { Event, LessonView, View } from "../../host";
import type { Narrator } from "../../speech/announcer";
import { lesson as words } from "../../text/learn/lesson";

function news(event: Event, view: View, lesson: LessonView): string | undefined {
  switch (event.type) {
    case "moved":
      if (event.cause === "undo") return words.back(lesson);
      // At a move a second there is only time to name the move.
      return view.playback === "playing" ? undefined : words.explain(lesson);
    case "jumped":
    case "advanced":
      return lesson.last
        ? `${words.place(lesson)}. ${words.explain(lesson)}`
        : words.explain(lesson);
    case "started":
      return words.started(view, lesson);
    case "playing":
      return words.playing;
    case "paused":
      return words.paused(lesson);
    default:
      return undefined;
  }
}

export const narrateLesson: Narrator = {
  news: (event, view, lesson) =>
    event.type === "refused" && event.why.type === "alreadySolved"
      ? words.over
      : news(event, view, lesson),
  status: (lesson) => `${words.place(lesson)}.`,
};
