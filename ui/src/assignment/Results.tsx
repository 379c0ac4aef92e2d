import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { AssignmentView } from "../host";
import { Button } from "../parts/Button";
import { Table } from "../parts/Table";
import { focusView } from "../speech/focus";
import { t } from "../text";
import { number } from "../text/format";
import { goTo } from "./intents";
import { score, trouble } from "./lms";
import { NextPupil } from "./NextPupil";
import { type Form, Questions } from "./Questions";

function Puzzles({ name, puzzles, predictions }: AssignmentView): JSX.Element {
  const columns = (["puzzle", "tries", "best"] as const).map((column) =>
    t("pupil-column", { column }),
  );
  if (puzzles.some(({ par }) => par !== null)) columns.push(t("play-par"));
  return (
    <Table caption={t("pupil-results-of", { name: name ?? "" })} columns={columns}>
      {puzzles.map(({ discs, tries, best, par, canBeShorter }, index) => (
        <tr key={index}>
          <th scope="row">
            <Button
              look="link"
              label={
                predictions.length > 0
                  ? t("disc-count", { discs })
                  : t("pupil-puzzle", { number: index + 1 })
              }
              onPress={goTo(index)}
            />
          </th>
          <td>{number(tries)}</td>
          <td>
            {best === null ? <small>{t("pupil-unsolved")}</small> : <b>{number(best)}</b>}
            {canBeShorter && [" ", <small key="fewer">{t("pupil-can-be-fewer")}</small>]}
          </td>
          {par !== null && <td>{number(par)}</td>}
        </tr>
      ))}
    </Table>
  );
}

function Exercises({ name, puzzles, exercises }: AssignmentView): JSX.Element {
  const columns = [t("workshop-exercise"), t("pupil-passes")];
  return (
    <Table caption={t("pupil-results-of", { name: name ?? "" })} columns={columns}>
      {exercises.map(([exercise, passed], index) => (
        <tr key={exercise}>
          <th scope="row">
            <Button
              look="link"
              label={t("workshop-title", { exercise })}
              onPress={goTo(puzzles.length + index)}
            />
          </th>
          <td>{passed ? <b>{t("pupil-passed")}</b> : <small>{t("pupil-unsolved")}</small>}</td>
        </tr>
      ))}
    </Table>
  );
}

/** The pupil's own table, after the last puzzle or exercise. */
export function Results({ form, ...assignment }: AssignmentView & { form: Form }): JSX.Element {
  useLayoutEffect(focusView, []);
  return (
    <main class="page pupil">
      <div class="actions pupil-heading">
        <h2 tabIndex={-1}>{t("pupil-results")}</h2>
        <NextPupil />
      </div>
      {assignment.puzzles.length > 0 && <Puzzles {...assignment} />}
      {assignment.exercises.length > 0 && <Exercises {...assignment} />}
      <Questions {...assignment} {...form} />
      <p class="muted">
        {score.value === undefined || trouble.value
          ? t("pupil-finish")
          : t("lms-score", { score: score.value })}
      </p>
    </main>
  );
}
