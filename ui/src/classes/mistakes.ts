import type { Brief, Exercise, Judgement, PupilRow } from "../host";
import type { Verdicts } from "./programs";

const MOST_FOR_AN_EXERCISE = 3;

/** A mistake that `count` pupils made, and one program that shows it. */
export type Mistake = {
  exercise: Exercise;
  count: number;
  row: PupilRow;
  code: string;
  judgement: Judgement;
};

function kindOf({ mistakes, habit, failure }: Judgement): string | undefined {
  return failure ? (habit ?? mistakes[0] ?? failure.type) : undefined;
}

/** A comment is where a pupil signs their work. Its lines stay, so that the others keep their numbers. */
function withoutComments(code: string): string {
  const pieces = /^[ \t]*("""[\s\S]*?"""|'''[\s\S]*?''')|"[^"\n]*"|'[^'\n]*'|#.*/gm;
  return code.replace(pieces, (piece, docstring) =>
    docstring || piece[0] === "#" ? piece.replace(/.+/g, "") : piece,
  );
}

/** For each exercise, the commonest first. A pupil whose words are hidden counts, but is no example. */
export function commonMistakes(
  { exercises }: Brief,
  rows: PupilRow[],
  verdicts: Verdicts,
): Mistake[] {
  return exercises.flatMap((exercise, at) => {
    const kinds = new Map<string, PupilRow[]>();
    for (const row of rows) {
      const judgement = verdicts.of(row, at);
      const kind = judgement && kindOf(judgement);
      if (kind) kinds.set(kind, [...(kinds.get(kind) ?? []), row]);
    }
    const mistakes = [...kinds.values()].flatMap((all) => {
      const row = all.find(({ isHidden }) => !isHidden);
      const judgement = row && verdicts.of(row, at);
      if (!judgement) return [];
      return {
        exercise,
        count: all.length,
        row,
        code: withoutComments(row.programs[at] ?? ""),
        judgement,
      };
    });
    return mistakes.sort((one, other) => other.count - one.count).slice(0, MOST_FOR_AN_EXERCISE);
  });
}
