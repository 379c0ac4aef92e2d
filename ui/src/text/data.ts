import type { ImportError, Notice, Transfer } from "../host";
import { count, number } from "./format";

function refusal(why: ImportError): string {
  switch (why.type) {
    case "tooLarge":
      return `That file is over the limit of ${why.megabytes} MB.`;
    case "foreign":
      return "That file is not a Tower of Hanoi export. Choose one made by “Export everything”.";
    case "broken":
      return `That export is cut short or damaged at line ${number(why.line)}.`;
    case "damaged":
      return why.part
        ? `That export is damaged: something in its “${why.part}” part makes no sense.`
        : "That export is damaged: its version or its contents are missing.";
    case "newer":
      return "That export is from a newer version. Update the app to import it.";
  }
}

export const data = {
  title: "Your data",
  about: "Everything stays on this device. Export it to keep a copy, or to take it to another.",
  errands: { export: "Export everything", exportCsv: "Export games as CSV", import: "Import" },
  clear: "Clear records",
  restore: "Restore cleared records",
  transfer: (transfer: Transfer): string => {
    switch (transfer.type) {
      case "exported":
        return "Exported.";
      case "imported":
        return [
          transfer.games + transfer.bests === 0
            ? "Every game and best in that file was here already."
            : `Imported ${count(transfer.games, "game")} and ${count(transfer.bests, "new best")}.`,
          transfer.tookSettings && "Its settings are now yours.",
          transfer.tookPlay && "Its game in progress is waiting in Play.",
        ]
          .filter(Boolean)
          .join(" ");
      case "refused":
        return `${refusal(transfer.why)} Nothing was changed.`;
      case "failed":
        return `That file could not be used: ${transfer.reason}.`;
    }
  },
  noticesName: "About your saved data",
  dismiss: "Dismiss",
  notices: {
    recovered: "A saved file was damaged, so it was set aside and its good copy opened.",
    salvaged: "A saved file was damaged, so it was set aside and only what was readable opened.",
    cannotSave: "Progress is not being saved: the disk may be full or read-only. Still trying.",
    newerVersion:
      "Progress is not being saved, because that would overwrite data from a newer version of this app. Update to open it.",
    openElsewhere: "Progress here is not being saved, because the game is open in another window.",
  } satisfies Record<Notice, string>,
};
