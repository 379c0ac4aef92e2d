import type { JSX } from "preact";
import type { AssignmentView } from "../host";
import { t } from "../text";
import { number } from "../text/format";
import "./Pattern.css";

/** The table in which the pupil is to find the pattern. */
export function Pattern({ puzzles }: AssignmentView): JSX.Element {
  const cells = puzzles.map(({ discs, best }, key) => ({ key, discs, best }));
  return (
    <table class="pattern">
      <tbody>
        <tr>
          <th scope="row">{t("pupil-column", { column: "discs" })}</th>
          {cells.map(({ key, discs }) => (
            <td key={key}>{number(discs)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("pupil-column", { column: "best" })}</th>
          {cells.map(({ key, best }) => (
            <td key={key}>{best === null ? "–" : number(best)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
