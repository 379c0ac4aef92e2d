import type { Slip } from "../host";
import { t } from ".";
import { stackList } from "./board";
import { sentences } from "./format";

function cause({ reason, better, step }: Slip): string {
  switch (reason.type) {
    case "opening":
      return reason.discs % 2 ? t("slip-opening-odd") : t("slip-opening-even");
    case "twiceRunning":
      return reason.from === reason.to
        ? t("slip-there-and-back", step)
        : t("slip-twice-running", { ...reason, disc: step.disc });
    case "wrongPeg":
      return t("slip-wrong-peg", { ...step, goal: reason.goal });
    case "settled":
      return t("slip-settled", step);
    case "setBack": {
      const { aim, clear } = reason;
      if (aim.disc === better.disc) return t("slip-way-was-clear", aim);
      const stacks = stackList(clear.map(([peg, discs]) => ({ peg, discs })));
      return t("slip-set-back", { ...aim, stacks });
    }
  }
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
