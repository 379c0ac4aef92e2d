import type { Unplayable } from "../host";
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
