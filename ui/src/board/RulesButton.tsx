import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { board } from "../host/game";
import { openDialog } from "../shell/navigation";
import { t } from "../text";

export function RulesButton(): JSX.Element {
  const rules = t("rules-name", board.value.variant);
  return (
    <button
      type="button"
      class="button"
      aria-label={t("rules-button", { rules })}
      onClick={() => openDialog("rules")}
    >
      {rules}
      <ChevronDown aria-hidden />
    </button>
  );
}
