/** The words of a teacher's table. */
import type {
  Brief,
  ClassTable,
  Collection,
  Figures,
  Judgement,
  Prediction,
  PuzzleName,
  Reject,
  TableSummary,
} from "../host";
import { list, t } from "../text";
import { sentences } from "../text/format";
import { puzzleName } from "../text/names";
import { stopwatch } from "../text/time";
import { namesIn } from "./roll";

export function puzzleTitle(name: PuzzleName): string {
  const isClassic = name.title.type === "tower" && name.variant.name === "classic";
  return isClassic ? t("disc-count", name) : puzzleName(name);
}

export function handedIn({ pupils, list }: TableSummary): string {
  const all = namesIn(list).length;
  return all >= pupils && all > 0
    ? t("classes-handed-in-of", { pupils, all })
    : t("classes-handed-in", { pupils });
}

export function troublesOf({ puzzles }: Brief, { rows, troubles }: ClassTable): string[] {
  return puzzles.flatMap(([name], at) => {
    const [trouble, puzzle] = [troubles[at], puzzleTitle(name)];
    return trouble
      ? t("mark-trouble", { ...trouble, ...trouble.step, puzzle, all: rows.length })
      : [];
  });
}

export function outcomeOf({ solved, moves, perfect, helped }: Figures): string {
  const outcome = solved ? t("mark-moves", { moves }) : t("mark-unfinished", { moves });
  return list(
    [outcome, perfect && t("mark-perfect"), helped && t("puzzles-helped")].filter(
      (each) => each !== false,
    ),
  );
}

export function verdictOf(code?: string | null, judgement?: Judgement): string {
  if (typeof code !== "string") return t("mark-untried");
  return t("mark-verdict", {
    verdict: judgement ? (judgement.failure ? "failed" : "passed") : "waiting",
  });
}

export function predicted({ discs, answer, fewest, isRight }: Prediction): string | undefined {
  if (!answer || !fewest) return undefined;
  return t("mark-predicted", {
    discs,
    answer: BigInt(answer),
    fewest: BigInt(fewest),
    right: isRight,
  });
}

export function collected(collection: Collection): string {
  const { added, repeats, rejected } = collection;
  if (added + repeats + rejected === 0) return t("mark-none");
  return sentences(
    added > 0 && t("mark-added", collection),
    repeats > 0 && t("mark-repeats", collection),
    rejected > 0 && t("mark-rejected", collection),
    collection.isMixed && t("mark-mixed"),
  );
}

export function rejection({ file, number, name, flaw }: Reject): string {
  const which = name ? t("mark-which-named", { number, name }) : t("mark-which", { number });
  return t("mark-flaw", { flaw, which: file ? t("mark-which-in-file", { which, file }) : which });
}

/** The small print under a result. */
export function particulars({ timeMs, tries, firstMoveMs, undos, refused }: Figures): string {
  const details = [
    t("mark-tries", { time: stopwatch(timeMs), tries }),
    firstMoveMs !== null && t("mark-first-move", { time: stopwatch(firstMoveMs) }),
    undos > 0 && t("mark-undos", { undos }),
    refused > 0 && t("mark-refused", { refused }),
  ];
  return list(details.filter((each) => each !== false));
}
