/** Why the game would not do something. */

import type { Refusal, Unplayable, View } from "../host";
import { modeOf } from "../host/game";
import { t } from ".";

export function unplayable(why: Unplayable): string {
  switch (why.type) {
    case "notACode":
      return t("unplayable-not-a-code");
    case "unknownRules":
      return t("unplayable-unknown-rules", why);
    case "notAPosition":
      return t("unplayable-not-a-position", why);
    case "discMismatch":
      return t("unplayable-disc-mismatch", why);
    case "missingPeg":
      return t("unplayable-missing-peg", why);
    case "discCount":
      return t("unplayable-disc-count", why);
    case "tooLong":
      return t("unplayable-too-long", why);
    case "unreachable":
      return t("unplayable-unreachable");
    case "nothingToDo":
      return t("unplayable-nothing-to-do");
    case "searchFailed":
      return t("unplayable-search-failed");
  }
}

export function refusal(why: Refusal, view: View): string {
  const { variant } = view.board;
  switch (why.type) {
    case "emptyPeg":
      return t("refused-empty-peg", why);
    case "ontoSmaller":
      return t("refused-onto-smaller", why);
    case "forbidden":
      return variant.name === "forbidden"
        ? t("refused-forbidden", why)
        : t("refused-by-rules", { ...why, rules: t("rules-name", variant) });
    case "notAMove":
      return t("refused-not-a-move");
    case "noSuchMove":
      return t("refused-no-such-move");
    case "ambiguousNumber":
      return t("refused-ambiguous-number");
    case "badLink":
      return t("refused-bad-link", why);
    case "deadEnd":
      return t("event-dead-end");
    case "unsolvable":
      return t("rules-unsolvable");
    case "unplayable":
      return unplayable(why.why);
    case "nothingToReview":
      return t("refused-nothing-to-review");
    case "alreadySolved":
      return modeOf(view, "assignment")?.conditions.retries === false
        ? t("refused-only-try")
        : t("refused-already-solved");
    case "nothingToUndo":
      return t("refused-nothing-to-undo");
    case "nothingToRedo":
      return t("refused-nothing-to-redo");
    case "notAllowed":
      return t("refused-not-allowed");
    case "puzzleCount":
      return t("fault-puzzle-count", why);
    case "badPuzzle":
      return t("fault-puzzle", { number: why.number, why: unplayable(why.why) });
    case "longTitle":
      return t("fault-title", why);
    case "badName":
      return t("fault-name", why);
    case "notANumber":
      return t("fault-not-a-number");
    case "workFull":
      return t("fault-work-full");
    case "deviceFull":
      return t("fault-device-full", why);
    case "tooMuchText":
      return t("fault-too-much-text", why);
    case "badAddress":
      return t("fault-address");
    case "tooManyClasses":
      return t("fault-too-many-classes", why);
  }
}
