import { Check, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { type RuleSet, type RulesName, send } from "../../host";
import { text } from "../../text";
import { closeDialog, openDialog } from "../navigation";
import { Dialog } from "../parts/Dialog";
import { useAnswer } from "../parts/useAnswer";

export function chooseRules(rules: RuleSet): void {
  closeDialog();
  send({ type: "chooseRules", rules });
}

type OptionProps = { name: RulesName; offer?: string; onPress: () => void };

function Option({ name, offer, onPress }: OptionProps): JSX.Element {
  const current = view.value.variant.name === name;
  return (
    <li>
      <button
        type="button"
        aria-label={[text.rules.names[name], offer, text.rules.about[name]]
          .filter(Boolean)
          .join(". ")}
        aria-current={current}
        autofocus={current}
        onClick={onPress}
      >
        <b>
          {text.rules.names[name]} {current && <Check aria-hidden />}
        </b>{" "}
        <span>{offer ?? <ChevronRight aria-hidden />}</span> <small>{text.rules.about[name]}</small>
      </button>
    </li>
  );
}

export function RulesPicker(): JSX.Element | null {
  const presets = useAnswer({ type: "presets" }).answer?.presets;
  if (!presets) return null;
  const { variant: playing, discs, par, lesson, title } = view.value;
  return (
    <Dialog title={text.rules.title} class="rules">
      <ul>
        {presets.map(({ variant, offer }) => (
          <Option
            key={variant.name}
            name={variant.name}
            offer={text.rules.offer(offer)}
            onPress={() => chooseRules(variant.rules)}
          />
        ))}
        <Option
          name="forbidden"
          offer={
            playing.name === "forbidden" && title.type === "tower"
              ? text.rules.offer({ discs, par: lesson?.total ?? String(par) })
              : undefined
          }
          onPress={() => openDialog("rulesEditor")}
        />
      </ul>
    </Dialog>
  );
}
