import type { Event, ImportError, ImportPlan, Transfer } from "../host";
import type { Narration } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";

function refusal(why: ImportError): string {
  switch (why.type) {
    case "tooLarge":
      return t("transfer-too-large", why);
    case "foreign":
      return t("transfer-foreign");
    case "broken":
      return t("transfer-broken", why);
    case "damaged":
      return why.part ? t("transfer-damaged-part", { part: why.part }) : t("transfer-damaged");
    case "newer":
      return t("transfer-newer");
  }
}

function importNews(plan: ImportPlan): string {
  const [{ games }, bests] = [plan, plan.newBests + plan.beatenBests];
  const taken = sentences(
    games + bests > 0 && t("transfer-imported", { games, bests }),
    plan.handIns > 0 && t("transfer-imported-class", plan),
    plan.settings === "taken" && t("transfer-took-settings"),
    plan.play === "taken" && t("transfer-took-play"),
  );
  return taken || t("transfer-nothing-new");
}

/** How an export or an import went. */
function transferNews(transfer: Transfer): string {
  switch (transfer.type) {
    case "exported":
      return t("transfer-exported");
    case "imported":
      return importNews(transfer.plan);
    case "tooLarge":
      return t("transfer-too-large", transfer);
    case "gone":
      return t("transfer-nothing-changed");
    case "refused":
      return sentences(refusal(transfer.why), t("transfer-nothing-changed"));
    case "failed":
      return t("transfer-failed", transfer);
  }
}

/** A sentence for each thing that an import would change or leave out. */
export function importChanges(plan: ImportPlan): string[] {
  return [
    plan.games > 0 && t("import-games", plan),
    plan.newBests > 0 && t("import-new-bests", plan),
    plan.beatenBests > 0 && t("import-beaten-bests", plan),
    plan.handIns > 0 && t("import-hand-ins", plan),
    plan.settings === "taken" && t("import-settings-taken"),
    plan.settings === "leftOut" && t("import-settings-left"),
    plan.play === "taken" && t("import-play-taken"),
    plan.play === "leftOut" && t("import-play-left"),
    plan.course === "taken" && t("import-course-taken"),
    plan.course === "leftOut" && t("import-course-left"),
  ].filter((sentence) => sentence !== false);
}

function news(event: Event): string | undefined {
  switch (event.type) {
    case "recordsCleared":
      return t("event-records-cleared");
    case "recordsRestored":
      return t("event-records-restored");
    case "importUndone":
      return t("event-import-undone");
    case "transferred":
      return transferNews(event.transfer);
    default:
      return undefined;
  }
}

export const storageNarration: Narration = {
  news(event) {
    const words = news(event);
    const refusal =
      event.type === "transferred" && ("why" in event.transfer || "reason" in event.transfer);
    return words ? { words, refusal, topic: "data" } : undefined;
  },
};
