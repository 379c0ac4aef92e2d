/** The words of a teacher's table. */
import type { Brief, Collection, Figures, PuzzleName, Reject } from "../host";
import { list, t } from "../text";
import { sentences } from "../text/format";
import { puzzleName, restrictions } from "../text/names";
import { stopwatch } from "../text/time";

export const titleOf = ({ title }: Pick<Brief, "title">): string => title || t("name-assignment");

export function exerciseName(name: PuzzleName): string {
  const isClassic = name.title.type === "tower" && name.variant.name === "classic";
  return isClassic ? t("disc-count", name) : puzzleName(name);
}

export function classAbout({ conditions }: Brief, pupils: number): string {
  return list([t("mark-pupils", { pupils }), ...restrictions(conditions)]);
}

export function collected(collection: Collection): string {
  const { added, repeats, rejected } = collection;
  if (added + repeats + rejected === 0) return t("mark-none");
  return sentences(
    added > 0 && t("mark-added", collection),
    repeats > 0 && t("mark-repeats", collection),
    rejected > 0 && t("mark-rejected", collection),
  );
}

export function rejection({ file, number, name, flaw }: Reject): string {
  const which = name ? t("mark-which-named", { number, name }) : t("mark-which", { number });
  return t("mark-flaw", { flaw, which: file ? t("mark-which-in-file", { which, file }) : which });
}

/** The small print under a result. */
export function particulars(figures: Figures): string[] {
  const { timeMs, tries, helped, firstMoveMs, undos, refused } = figures;
  const details = [
    firstMoveMs !== null && t("mark-first-move", { time: stopwatch(firstMoveMs) }),
    undos > 0 && t("mark-undos", { undos }),
    refused > 0 && t("mark-refused", { refused }),
  ];
  return [
    [t("mark-tries", { time: stopwatch(timeMs), tries }), helped && t("puzzles-helped")],
    details,
  ].map((line) => list(line.filter((each) => each !== false)));
}
