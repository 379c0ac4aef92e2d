import { ArrowRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { PEGS, type Peg, type RuleSet } from "../host";
import { t } from "../text";
import { Choice } from "./Choice";
import "./RuleSwitches.css";

/** `change` says in words what was switched. */
type Props = { rules: RuleSet; onChange: (rules: RuleSet, change: string) => void };

function Arrow({ from, to, rules, onChange }: Props & { from: Peg; to: Peg }): JSX.Element {
  const others = rules.forbidden.filter((pair) => pair[0] !== from || pair[1] !== to);
  const allowed = others.length === rules.forbidden.length;
  return (
    <button
      type="button"
      class="button"
      dir="ltr"
      role="switch"
      aria-checked={allowed}
      aria-label={t("rules-move", { from, to })}
      onClick={() =>
        onChange(
          { ...rules, forbidden: allowed ? [...others, [from, to]] : others },
          t("rules-switched", { from, to, allowed: !allowed }),
        )
      }
    >
      {from}
      {allowed ? <ArrowRight aria-hidden /> : <X aria-hidden />}
      {to}
    </button>
  );
}

/** The number of pegs, and a switch for each move between them. */
export function RuleSwitches({ rules, onChange }: Props): JSX.Element {
  const pegs = PEGS.slice(0, rules.pegs);
  return (
    <>
      <Choice
        legend={t("rules-pegs")}
        label={(pegs) => t("rules-pegs-option", { pegs: Number(pegs) })}
        options={["3", "4"]}
        value={rules.pegs === 3 ? "3" : "4"}
        onChange={(count) => onChange({ ...rules, pegs: Number(count) }, "")}
      />
      <div class="choice switches">
        <p aria-hidden>{t("rules-allowed")}</p>
        <fieldset aria-label={t("rules-allowed")} style={{ "--columns": rules.pegs - 1 }}>
          {pegs.flatMap((from) =>
            pegs
              .filter((to) => to !== from)
              .map((to) => (
                <Arrow key={from + to} from={from} to={to} rules={rules} onChange={onChange} />
              )),
          )}
        </fieldset>
      </div>
    </>
  );
}
