import type { ClassFault, Unplayable } from "../host";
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

export function classFault(fault: ClassFault): string {
  switch (fault.type) {
    case "puzzleCount":
      return t("fault-puzzle-count", fault);
    case "puzzle":
      return t("fault-puzzle", { number: fault.number, why: unplayable(fault.why) });
    case "title":
      return t("fault-title", fault);
    case "name":
      return t("fault-name", fault);
    case "notANumber":
      return t("fault-not-a-number");
    case "workFull":
      return t("fault-work-full");
    case "deviceFull":
      return t("fault-device-full", fault);
    case "tooMuchText":
      return t("fault-too-much-text", fault);
    case "address":
      return t("fault-address");
  }
}
