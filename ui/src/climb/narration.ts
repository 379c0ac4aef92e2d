import type { ClimbView, Event, View } from "../host";
import { modeOf } from "../host/game";
import { boardNews } from "../speech/events";
import type { Narration } from "../speech/narrator";
import { asSentence, t } from "../text";
import { whySlip } from "../text/coach";
import { sentences } from "../text/format";
import { boardReading, goalReading } from "../text/readings";
import { rules, slipped, stakes, toGo } from "./words";

const levelName = (climb: ClimbView): string => asSentence(t("climb-level", climb));

function ending(view: View, climb: ClimbView): string {
  const best = climb.isNewBest ? t("climb-new-best") : asSentence(t("climb-best", view));
  return sentences(asSentence(t("climb-reached", climb)), best);
}

function opening(view: View, climb: ClimbView): string {
  return sentences(
    levelName(climb),
    climb.hasNewRules && climb.made === 0 && t("climb-new-rules"),
    view.board.variant.name !== "classic" && rules(view),
    boardReading(view),
    goalReading(view),
    toGo(climb),
    stakes(climb),
    climb.level === 1 && !climb.isRetry && t("climb-stakes"),
    climb.slip && whySlip(climb.slip),
  );
}

function news(event: Event, view: View, climb: ClimbView): string | undefined {
  const isOver = climb.stage === "over";
  if (event.type === "started") return isOver ? ending(view, climb) : opening(view, climb);
  if (event.type === "slipped") {
    // The ending is about to come, and would cut off the reason.
    if (climb.hearts === 0 && !climb.isRetry) return stakes(climb);
    return sentences(slipped(climb, event.slip), !climb.isRetry && stakes(climb));
  }
  if (event.type !== "moved") return undefined;
  if (climb.stage === "solved") return sentences(t("event-moved", event.step), t("reading-solved"));
  if (event.cause === "player") return undefined;
  // The slip's own words have said that it goes back, and are still being heard.
  return isOver ? sentences(climb.slip && whySlip(climb.slip), ending(view, climb)) : "";
}

export const climbNarration: Narration = {
  news(event, view) {
    const climb = modeOf(view, "climb");
    const words = climb && news(event, view, climb);
    return words === undefined ? undefined : { words };
  },
  status(view) {
    const climb = modeOf(view, "climb");
    if (!climb) return undefined;
    if (climb.stage === "over") return ending(view, climb);
    const ownRules = view.board.variant.name !== "classic" && rules(view);
    return sentences(levelName(climb), toGo(climb), stakes(climb), ownRules, goalReading(view));
  },
  /** After a bad link, the player must also hear what is on the board instead. */
  aloud({ events, view }) {
    const [climb, [first, last]] = [modeOf(view, "climb"), events.slice(-2)];
    if (!climb || first?.type !== "started" || last?.type !== "refused") return undefined;
    return sentences(boardNews(last, view), news(first, view, climb));
  },
};
