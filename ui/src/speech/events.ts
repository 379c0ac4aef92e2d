/** The board's words for each event. */

import type { Event, View } from "../host";
import { modeOf } from "../host/game";
import { t } from "../text";
import { aimWords } from "../text/aims";
import { coaching } from "../text/coach";
import { anyOf, sentences } from "../text/format";
import { gameName } from "../text/names";
import { goalReading, towerGoal } from "../text/readings";
import { refusal } from "../text/refusals";

const isPractice = (view: View): boolean => modeOf(view, "play")?.assist === "practice";

function started(view: View): string {
  if (isPractice(view)) return t("event-started-practice", { number: view.board.moves + 1 });
  const [{ par }, game, goal] = [view.board, gameName(view), towerGoal(view)];
  return sentences(
    goal ? t("event-started-tower", { game, goal }) : t("event-started-puzzle", { game }),
    !!par && t("event-par", { par }),
    !goal && goalReading(view),
  );
}

function strayTower({ board: { strayTower: peg, goal }, mode }: View): string | null {
  const isGame = mode.type === "play" || mode.type === "assignment";
  return isGame && peg && goal.tower ? t("event-stray-tower", { peg, goal: goal.tower }) : null;
}

function news(event: Event, view: View): string {
  const { moves, held, hint, aim, replaying } = view.board;
  switch (event.type) {
    case "lifted": {
      const discs = modeOf(view, "course")?.block ?? 1;
      return event.disc === 1 && discs > 1
        ? t("event-lifted-block", { discs })
        : t("event-lifted", event);
    }
    case "putBack":
      return t("event-put-back", event);
    case "moved":
      if (event.cause === "undo") return t("event-undone", event.step);
      if (event.cause === "redo") return t("event-redone", event.step);
      return sentences(t("event-moved", event.step), event.cause === "player" && strayTower(view));
    case "refused":
      return sentences(refusal(event.why, view), held && t("refused-still-holding", held));
    case "hinted":
      return t("event-hinted", event.step);
    case "explained":
      return hint ? t("event-hinted", hint) : "";
    case "aimed":
      return aim ? aimWords(aim) : "";
    case "reached":
      return t("why-reached", event.step);
    case "slipped":
      return coaching(event.slip, moves);
    case "reviewing":
      return t("event-reviewing");
    case "jumped": {
      const historyLength = modeOf(view, "play")?.historyLength ?? moves;
      return event.last
        ? sentences(t("event-jumped", { moves, historyLength }), t("event-moved", event.last))
        : t("event-jumped-to-start");
    }
    case "advanced":
      return t("event-advanced", { moves });
    case "solved":
      return t("event-solved", event.outcome);
    case "started":
      return started(view);
    case "restored":
      return t("event-restored", { game: gameName(view), moves });
    case "deadEnd":
      return t("event-dead-end");
    case "playing":
      return replaying ? t("event-replaying") : t("event-auto-solving");
    case "paused":
      return t("event-paused", { moves });
    case "stopped":
      return isPractice(view) ? t("event-stopped") : t("event-auto-solve-stopped");
    case "soundSwitched":
      return event.on ? t("event-sound-on") : t("event-sound-off");
    default:
      // Their own features have the words for these.
      return "";
  }
}

/** What full wording adds to the news. */
function detail(event: Event, view: View): string | undefined {
  const { held, moves, par, pegs, playback } = view.board;
  if (event.type === "lifted" && held) {
    return held.targets.length > 0
      ? t("detail-targets", { from: held.from, targets: anyOf(held.targets) })
      : t("detail-no-target", held);
  }
  if (event.type !== "moved" || playback === "playing" || view.mode.type === "lesson")
    return undefined;
  const { to } = event.step;
  const under = pegs.find(({ peg }) => peg === to)?.discs.at(-2);
  return sentences(
    under ? t("detail-on-disc", { under }) : t("detail-alone", { peg: to }),
    par ? t("detail-count", { moves, par }) : t("detail-moves", { moves }),
  );
}

/** An event in words, with the news first. */
export function boardNews(event: Event, view: View): string {
  return sentences(news(event, view), view.settings.wording === "full" && detail(event, view));
}
