/** The words for what the checker finds. */

import {
  type Assumption,
  type Fault,
  type Grade,
  type Marked,
  type Marking,
  PEGS,
  type TowerTask,
  type Unreadable,
} from "../host";
import { list, t } from "../text";
import { sentences } from "../text/format";
import { unplayable } from "../text/refusals";

export function assumed(assumption: Assumption): string {
  switch (assumption.type) {
    case "pegNames":
      return t("assumed-peg-names", {
        names: list(assumption.names),
        pegs: list(PEGS.slice(0, assumption.names.length)),
      });
    case "fourPegs":
      return t("assumed-four-pegs");
    case "destinationFirst":
      return t("assumed-destination-first");
    case "discs":
      return t("assumed-discs", assumption);
    case "discNames":
      return t("assumed-disc-names", { names: list(assumption.names) });
    case "notADisc":
      return t("assumed-not-a-disc", { text: String(assumption.number) });
    case "startTower":
      return t("assumed-start-tower", assumption);
    case "startBoard":
      return t("assumed-start-board", assumption);
    case "goalTower":
      return t("assumed-goal-tower", assumption);
    case "firstMove":
      return t("assumed-first-move", assumption);
    case "lastMove":
      return t("assumed-last-move", assumption);
    case "skipped": {
      // Grouped digits would be lost among the commas of the list.
      const skipped = { count: assumption.lines.length, lines: list(assumption.lines.map(String)) };
      return assumption.more
        ? t("assumed-skipped-and-more", skipped)
        : t("assumed-skipped", skipped);
    }
  }
}

function faultFound({ flaw, ...place }: Fault): string {
  switch (flaw.type) {
    case "emptyPeg":
      return t("fault-empty-peg", { ...place, ...flaw });
    case "ontoSmaller":
      return t("fault-onto-smaller", { ...place, ...flaw });
    case "forbidden":
      return t("fault-forbidden", { ...place, ...flaw });
    case "wrongDisc":
      return t("fault-wrong-disc", { ...place, ...flaw });
    case "detour":
      return t("fault-detour", { ...place, ...flaw.better });
    case "pastGoal":
      return t("fault-past-goal", place);
  }
}

function unreadable(cause: Unreadable): string {
  switch (cause.type) {
    case "tooLarge":
    case "longLine":
      return t("unreadable-too-large");
    case "noMoves":
      return t("unreadable-no-moves");
    case "tooFewMoves":
      return t("unreadable-too-few-moves");
    case "unlikeMove":
      return t("unreadable-unlike-move", cause);
    case "unlikeBoard":
      return t("unreadable-unlike-board", cause);
    case "severalRuns":
      return t("unreadable-several-runs");
    case "unorderedPegs":
      return t("unreadable-unordered-pegs", { names: list(cause.names) });
    case "discCount":
      return t("unreadable-disc-count", cause);
    case "mismatch":
      return t("unreadable-mismatch");
    case "unreachable":
      return unplayable(cause);
    case "pastLimit":
      return t("unreadable-past-limit", cause);
    case "badPegNames":
      return t("unreadable-bad-peg-names");
    case "strayText":
      return t("unreadable-stray-text", cause);
    case "notText":
      return t("unreadable-not-text");
    case "longGap":
      return t("unreadable-long-gap");
    case "tooDeep":
      return t("unreadable-too-deep");
    case "otherPegs": {
      const { discs, names, from, to } = cause;
      return sentences(
        t("unreadable-other-pegs", { discs, from: names[0], to: names[1] }),
        t("unreadable-choose-pegs", { from, to }),
      );
    }
    case "crash":
      return t("unreadable-crash", cause);
    case "falseCount":
      return t("unreadable-false-count", cause);
    case "falseBoard":
      return t("unreadable-false-board");
    case "runsTogether":
      return t("unreadable-runs-together");
    case "noCommonSize":
      return t("unreadable-no-common-size");
  }
}

function length(marked: Marked): string | undefined {
  const [{ moves }, par] = [marked, BigInt(marked.par)];
  switch (marked.grade) {
    case "optimal":
      return t("verdict-optimal", { moves });
    case "solved":
      return t("verdict-solved", { moves, par, over: BigInt(moves) - par });
    case "unfinished":
      return t("verdict-unfinished", { moves, par });
    case "illegal":
      return undefined;
  }
}

/** A verdict never stands without the puzzle and the assumptions that it depends on. */
function verdict(marked: Marked): string {
  const { grade, discs, ends } = marked;
  return sentences(
    t("verdict", { grade, discs, from: ends[0], to: ends[1] }),
    length(marked),
    marked.assumptions.some(({ type }) => type === "destinationFirst") &&
      t("verdict-assumes-order"),
  );
}

export function headline(marking: Marking): string {
  switch (marking.type) {
    case "marked":
      return verdict(marking.marked);
    case "unreadable": {
      const [{ line }, cause] = [marking, unreadable(marking.cause)];
      return line ? t("unreadable-on-line", { line, cause }) : cause;
    }
    case "badCode":
      return unplayable(marking.why);
    case "tooLarge":
      return t("checker-too-large", marking);
    case "unopened":
      return t("checker-unopened");
  }
}

/** The fault, and each mistake that would explain it. */
export function explanations({ fault, mistakes, discs, otherSize }: Marked): string[] {
  return [
    ...(otherSize ? [t("verdict-other-size", { discs: otherSize, wanted: discs })] : []),
    ...(fault ? [faultFound(fault)] : []),
    ...mistakes.map((mistake) => t("mistake", { mistake })),
  ];
}

export function faultyLine(marking: Marking): number | undefined {
  if (marking.type === "marked") return marking.marked.fault?.line;
  return marking.type === "unreadable" ? (marking.line ?? undefined) : undefined;
}

export function gradeOf(marking: Marking): Grade | "unreadable" {
  return marking.type === "marked" ? marking.marked.grade : "unreadable";
}

export function classSummary(rows: { marking: Marking }[]): string {
  const counts = { optimal: 0, solved: 0, unfinished: 0, illegal: 0, unreadable: 0 };
  for (const { marking } of rows) counts[gradeOf(marking)]++;
  return t("class-summary", { files: rows.length, ...counts });
}

export function classAloud(rows: { marking: Marking }[], task?: TowerTask | null): string {
  if (!task?.discs) return classSummary(rows);
  const [from, to] = task.ends;
  return sentences(classSummary(rows), t("class-task", { discs: task.discs, from, to }));
}

export function markingAloud(marking: Marking): string {
  if (marking.type !== "marked") return headline(marking);
  const { assumptions } = marking.marked;
  return sentences(
    headline(marking),
    ...explanations(marking.marked),
    assumptions.length > 0 && t("assumed-aloud"),
    ...assumptions.map(assumed),
  );
}

/** Why the replay is not the whole list, if it is not. */
export function replayNote({ replay, moves }: Marked): string | undefined {
  if (replay.type === "unplayable")
    return sentences(t("checker-replay-unplayable"), unplayable(replay.why));
  if (replay.type === "tooLong") return t("checker-replay-too-long", replay);
  return replay.count > 0 && replay.count < moves ? t("checker-replay-stops", replay) : undefined;
}

export function pastedNote(pasted: string): string {
  return t("checker-pasted", { lines: pasted.trimEnd().split("\n").length });
}
