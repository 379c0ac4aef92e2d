import type { Slip } from "../host";
import { t } from ".";
import { waiting } from "./aims";
import { stackList } from "./board";
import { sentences } from "./format";

/** What the slip was, if it is a well-known one. */
function pitfall({ reason, step }: Slip): string | undefined {
  switch (reason.type) {
    case "opening":
      return reason.discs % 2 ? t("slip-opening-odd") : t("slip-opening-even");
    case "twiceRunning":
      return reason.from === reason.to ? t("slip-there-and-back", step) : undefined;
    case "settled":
      return t("slip-settled", step);
    default:
      return undefined;
  }
}

function cause(slip: Slip): string {
  const { step, ready } = slip.missed;
  const stacks = stackList(waiting(slip.missed));
  const goal = ready ? t("slip-way-was-clear", step) : t("slip-set-back", { ...step, stacks });
  return sentences(goal, pitfall(slip));
}

export function whySlip(slip: Slip): string {
  return sentences(cause(slip), t("slip-better", slip.better));
}

/** After a deep search the player may be some moves further on. */
export function coaching(slip: Slip, moves: number): string {
  const { number, cost } = slip;
  if (moves === number) {
    const price = cost === null ? t("coach-dead-end") : t("coach-cost", { cost });
    return sentences(price, cause(slip), t("coach-better", slip.better));
  }
  const price =
    cost === null ? t("coach-earlier-dead-end", slip) : t("coach-earlier-cost", { number, cost });
  return sentences(price, whySlip(slip));
}
