import type { ImportError, Transfer } from "../host";
import { t } from ".";
import { sentences } from "./format";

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

/** How an export or an import went. */
export function transferNews(transfer: Transfer): string {
  switch (transfer.type) {
    case "exported":
      return t("transfer-exported");
    case "imported":
      return sentences(
        transfer.games + transfer.bests === 0
          ? t("transfer-nothing-new")
          : t("transfer-imported", transfer),
        transfer.tookSettings && t("transfer-took-settings"),
        transfer.tookPlay && t("transfer-took-play"),
      );
    case "refused":
      return sentences(refusal(transfer.why), t("transfer-nothing-changed"));
    case "failed":
      return t("transfer-failed", transfer);
  }
}
