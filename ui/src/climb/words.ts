import type { ClimbView, Slip, View } from "../host";
import { asSentence, t } from "../text";
import { whySlip } from "../text/coach";
import { sentences } from "../text/format";
import { rulesInFull } from "../text/names";
import { instructions } from "../text/readings";

export function rules({ board: { variant } }: View): string {
  if (variant.name !== "forbidden") return t("rules-about", variant);
  return asSentence(t("rules-button", { rules: rulesInFull(variant) }));
}

export const toGo = ({ par, made }: ClimbView): string => t("climb-to-go", { left: par - made });

export function stakes(climb: ClimbView): string {
  return climb.isRetry ? t("climb-no-stakes") : t("climb-hearts", climb);
}

export function slipped(climb: ClimbView, slip: Slip): string {
  return sentences(climb.isRetry ? t("climb-slip-free") : t("climb-slip"), whySlip(slip));
}

/** What stands under the board. */
export function prompt(view: View, climb: ClimbView, input: "touch" | "mouse" | "keys"): string {
  if (climb.stage === "solved") return t("reading-solved");
  if (climb.slip) return slipped(climb, climb.slip);
  if (climb.isRetry) return sentences(toGo(climb), stakes(climb));
  if (climb.made > 0 || (climb.level > 1 && !climb.hasNewRules))
    return sentences(toGo(climb), t("climb-stakes"));
  if (climb.hasNewRules) return sentences(t("climb-new-rules"), rules(view));
  return sentences(...instructions(view, input), t("climb-stakes"));
}
