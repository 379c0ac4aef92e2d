/** What rules, puzzles and games are called. */

import type { Conditions, PuzzleName, Title, Variant, View } from "../host";
import { list, t } from ".";
import { dateOf } from "./time";

/** A name that tells any two sets of rules apart. */
export function rulesInFull({ name, rules: { pegs, forbidden } }: Variant): string {
  if (name !== "forbidden") return t("rules-name", { name });
  const moves = list(forbidden.map(([from, to]) => t("rules-move", { from, to })));
  return t("rules-name-in-full", { pegs, moves });
}

export function titleName(title: Title): string {
  if (title.type === "chapter")
    return t("name-in-chapter", { chapter: t("name-chapter", title), number: title.number });
  return title.type === "daily" ? t("name-daily") : t("name-untitled");
}

/** A name that tells any two puzzles apart. */
export function puzzleName({ title, day, code, discs, variant }: PuzzleName): string {
  if (day !== null) return t("name-daily-of", { date: dateOf(day) });
  if (title.type === "other") return code;
  if (title.type === "chapter") return titleName(title);
  return t("name-by-size", { discs, rules: rulesInFull(variant) });
}

/** Its title, and its class if it has one. */
export function assignmentName(assignment: { title: string; class?: string }): string {
  const title = assignment.title || t("name-assignment");
  return assignment.class ? t("name-with-class", { title, class: assignment.class }) : title;
}

export const CONDITIONS = ["help", "par", "undo", "retries"] as const;

/** What an assignment does not allow. */
export function restrictions(conditions: Conditions): string[] {
  const restricted = CONDITIONS.filter((condition) => !conditions[condition]);
  return restricted.map((condition) => t("name-restriction", { condition }));
}

/** "Classic, 3 discs", after the puzzle's title if it has one. */
export function gameName(
  { title, board: { variant, discs } }: View,
  rules = t("rules-name", variant),
): string {
  return title.type === "chapter"
    ? t("name-game-with-title", { title: titleName(title), rules, discs })
    : t("name-game", { rules, discs });
}
