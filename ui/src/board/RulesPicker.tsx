import { Check, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { act, type RuleSet, type RulesName } from "../host";
import { board, modeOf, view } from "../host/game";
import { useAnswer } from "../parts/useAnswer";
import { Wrapping } from "../parts/Wrapping";
import { Dialog } from "../shell/Dialog";
import { closeDialog, openDialog } from "../shell/navigation";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import "./RulesPicker.css";

export function chooseRules(rules: RuleSet): void {
  closeDialog();
  act({ type: "chooseRules", rules });
}

type OptionProps = { name: RulesName; offer?: string; onPress: () => void };

function Option({ name, offer, onPress }: OptionProps): JSX.Element {
  const current = board.value.variant.name === name;
  const [title, about] = [t("rules-name", { name }), t("rules-about", { name })];
  return (
    <li>
      <button
        type="button"
        aria-label={sentences(asSentence(title), offer && asSentence(offer), about)}
        aria-current={current}
        autofocus={current}
        onClick={onPress}
      >
        <b>
          {title} {current && <Check aria-hidden />}
        </b>{" "}
        <span>{offer ? <Wrapping text={offer} /> : <ChevronRight aria-hidden />}</span>{" "}
        <small>{about}</small>
      </button>
    </li>
  );
}

export function RulesPicker(): JSX.Element | null {
  const presets = useAnswer({ puzzles: { type: "presets" } }).answer?.presets;
  if (!presets) return null;
  const { variant: playing, discs, par } = board.value;
  const total = modeOf(view.value, "lesson")?.total ?? par;
  return (
    <Dialog title={t("rules-title")} class="rules">
      <ul class="unbulleted">
        {presets.map(({ variant, offer }) => (
          <Option
            key={variant.name}
            name={variant.name}
            offer={t("discs-and-par", { ...offer, par: BigInt(offer.par) })}
            onPress={() => chooseRules(variant.rules)}
          />
        ))}
        <Option
          name="forbidden"
          offer={
            playing.name === "forbidden" && view.value.title.type === "tower" && total
              ? t("discs-and-par", { discs, par: BigInt(total) })
              : undefined
          }
          onPress={() => openDialog("rulesEditor")}
        />
      </ul>
    </Dialog>
  );
}
