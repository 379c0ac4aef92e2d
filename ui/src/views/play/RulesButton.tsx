import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { text } from "../../text";
import { openDialog } from "../navigation";

export function RulesButton(): JSX.Element {
  const { name } = view.value.variant;
  return (
    <button
      type="button"
      class="button"
      aria-label={text.rules.button(name)}
      onClick={() => openDialog("rules")}
    >
      {text.rules.names[name]}
      <ChevronDown aria-hidden />
    </button>
  );
}
