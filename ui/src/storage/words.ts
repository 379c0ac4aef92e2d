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

/** What the file has that this device does not get. It reads the same before and after. */
function leftOut(plan: ImportPlan): (string | false)[] {
  return [
    plan.noRoom > 0 && t("import-no-room", plan),
    plan.play === "leftOut" && t("import-play-left"),
    plan.course === "leftOut" && t("import-course-left"),
    plan.climb === "leftOut" && t("import-climb-left"),
    plan.keepsPrograms && t("import-programs-left"),
    plan.editor === "leftOut" && t("import-editor-left"),
    plan.draft === "leftOut" && t("import-draft-left"),
  ];
}

function importNews(plan: ImportPlan): string {
  const [{ games }, bests] = [plan, plan.newBests + plan.beatenBests];
  const taken = sentences(
    games + bests > 0 && t("transfer-imported", { games, bests }),
    plan.handIns > 0 && t("transfer-imported-class", plan),
    plan.works > 0 && t("transfer-imported-works", plan),
    plan.register && t("import-register"),
    plan.settings === "taken" && t("transfer-took-settings"),
    plan.play === "taken" && t("transfer-took-play"),
    plan.course === "taken" && t("import-course-taken"),
    plan.bestLevel > 0 && t("import-best-level", plan),
    plan.climb === "taken" && t("import-climb-taken"),
    plan.workshop === "taken" && t("import-programs-taken"),
    plan.editor === "taken" && t("transfer-took-editor"),
    plan.draft === "taken" && t("transfer-took-draft"),
  );
  return sentences(
    taken || (plan.noRoom > 0 ? t("transfer-nothing-changed") : t("transfer-nothing-new")),
    ...leftOut(plan),
  );
}

/** How an export or an import went. */
function transferNews(transfer: Transfer): string {
  switch (transfer.type) {
    case "exported":
      return t("transfer-exported");
    case "imported":
      return importNews(transfer.plan);
    case "tooLarge":
      return t("transfer-sheet-too-large", transfer);
    case "gone":
      return t("transfer-table-gone");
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
    plan.works > 0 && t("import-works", plan),
    plan.register && t("import-register"),
    plan.settings === "taken" && t("import-settings-taken"),
    plan.settings === "leftOut" && t("import-settings-left"),
    plan.play === "taken" && t("import-play-taken"),
    plan.course === "taken" && t("import-course-taken"),
    plan.bestLevel > 0 && t("import-best-level", plan),
    plan.climb === "taken" && t("import-climb-taken"),
    plan.workshop === "taken" && t("import-programs-taken"),
    plan.editor === "taken" && t("import-editor-taken"),
    plan.draft === "taken" && t("import-draft-taken"),
    ...leftOut(plan),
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
    case "erased":
      return t("event-erased");
    case "transferred":
      return transferNews(event.transfer);
    default:
      return undefined;
  }
}

export const storageNarration: Narration = {
  news(event, { page }) {
    const words = news(event);
    const refusal =
      event.type === "transferred" && !["exported", "imported"].includes(event.transfer.type);
    return words ? { words, refusal, topic: page === "class" ? "class" : "data" } : undefined;
  },
};
