import type { Findings, Move, Progress, Slip } from "../host";
import { count, number } from "./format";
import { position } from "./position";

const way = ({ from, to }: Pick<Move, "from" | "to">): string => `from ${from} to ${to}`;

function reason({ reason, better, step: { disc, to } }: Slip): string {
  switch (reason.type) {
    case "opening":
      return reason.discs % 2
        ? "With an odd number of discs, disc 1 opens towards the goal."
        : "With an even number of discs, disc 1 opens towards the helper peg.";
    case "twiceRunning":
      return reason.from === reason.to
        ? `Disc ${disc} moved twice running, and ended where it began.`
        : `Disc ${disc} moved twice running, ${way(reason)}, where one move would do.`;
    case "wrongPeg":
      return `Disc ${disc}, the largest out of place, belongs on ${reason.goal}, not ${to}.`;
    case "settled":
      return `Disc ${disc} was already in place, and so was any larger disc.`;
    case "setBack": {
      const { aim, clear } = reason;
      if (aim.disc === better.disc) return `The way was already clear for disc ${aim.disc}.`;
      const stacks = position.phrase(clear.map(([peg, discs]) => ({ peg, discs })));
      return `The aim was to get ${stacks}, so that disc ${aim.disc} could go ${way(aim)}.`;
    }
  }
}

const better = ({ better }: Slip): string => `disc ${better.disc} ${way(better)}`;

const why = (slip: Slip): string => `${reason(slip)} Better was ${better(slip)}.`;

const price = ({ cost }: Slip): string =>
  cost === null ? "led to a dead end" : `cost ${count(cost, "move")}`;

export const review = {
  title: "Review",
  heading: (name: string, { moves, par }: Findings): string =>
    `${name}: ${count(moves, "move")}, par ${number(par)}.`,
  working: "Reviewing",
  progress: ({ done, total }: Progress): string =>
    `Reviewing: ${number(done)} of ${count(total, "move")}`,
  chart: "Moves left to the goal",
  chartName: ({ par, moves, left }: Findings): string =>
    `A chart of the moves left to the goal, from ${number(par)} at the start to ${left === null ? "a dead end" : number(left)} after ${count(moves, "move")}.`,
  atPar: "at par",
  length: (moves: number): string => count(moves, "move"),
  summary: ({ slipCount, lost, left }: Findings): string =>
    [
      slipCount === 0 && "No slips: every move was a best one.",
      lost > 0 &&
        `${count(slipCount - Number(left === null), "slip")} cost ${count(lost, "move")}.`,
      left === null && "One slip led to a dead end.",
      !!left && `The goal is still ${count(left, "move")} away.`,
    ]
      .filter(Boolean)
      .join(" "),
  slips: "Slips, the costliest first",
  cost: (cost: number | null): string => (cost === null ? "✕" : `+${number(cost)}`),
  price: (slip: Slip): string => `It ${price(slip)}.`,
  move: ({ number: k, step }: Slip): string =>
    `Move ${number(k)}: disc ${step.disc} to ${step.to}.`,
  why,
  pitfall: "See in Learn",
  retry: "Retry from here",
  more: (hidden: number): string => `More slips (${number(hidden)})`,
  replay: "Replay",
  /** After a deep search the player may be some moves further on. */
  coach: (slip: Slip, moves: number): string =>
    moves === slip.number
      ? `That ${price(slip)}. ${reason(slip)} Better: undo, then ${better(slip)}.`
      : `Move ${number(slip.number)} ${price(slip)}. ${why(slip)}`,
};
