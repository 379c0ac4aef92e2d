import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { t } from "../../text";
import { openDialog } from "../navigation";

export function RulesButton(): JSX.Element {
  const rules = t("rules-name", view.value.variant);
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
