import { ChevronLeft, ChevronRight, ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import type { AssignmentView } from "../host";
import { Button } from "../parts/Button";
import { t } from "../text";
import { goTo } from "./intents";
import { placeOf } from "./narration";
import "./Place.css";

/** Where the pupil is, and the ways to elsewhere. With a label for it, `next` is one of them. */
export function Place({ next, ...assignment }: AssignmentView & { next?: string }): JSX.Element {
  const { at, puzzles, exercises, name } = assignment;
  const done = [
    ...puzzles.map(({ best }) => best !== null),
    ...exercises.map(([, passed]) => passed),
  ];
  return (
    <div class="place">
      <Button
        look="icon"
        icon={ChevronLeft}
        label={
          at > puzzles.length || puzzles.length === 0
            ? t("pupil-previous-exercise")
            : t("pupil-previous")
        }
        disabled={at === 0}
        onPress={goTo(at - 1)}
      />
      <h2 tabIndex={-1}>
        {placeOf(assignment)} <small dir="auto">{name}</small>
        <progress value={done.filter(Boolean).length} max={done.length} aria-hidden />
      </h2>
      {next && <Button look="icon" icon={ChevronRight} label={next} onPress={goTo(at + 1)} />}
      <Button
        look="icon"
        icon={ListChecks}
        label={t("pupil-results")}
        onPress={goTo(done.length)}
      />
    </div>
  );
}
