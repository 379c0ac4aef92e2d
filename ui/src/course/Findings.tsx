import type { JSX } from "preact";
import type { CourseView } from "../host";
import { t } from "../text";
import { number } from "../text/format";
import "./Findings.css";

/** The learner's own counts, beside the fewest. It runs across, to fit a phone with the question. */
export function Findings({ table }: CourseView): JSX.Element {
  const rows: [string, string[]][] = [
    [t("course-own"), table.map(({ own }) => (own === null ? t("course-skipped") : number(own)))],
    [t("course-fewest"), table.map(({ fewest }) => number(fewest))],
  ];
  return (
    <div class="table findings">
      <table>
        <caption class="unseen">{t("course-table")}</caption>
        <thead>
          <tr>
            <th scope="row">{t("course-discs")}</th>
            {table.map(({ discs }) => (
              <th key={discs} scope="col">
                {number(discs)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
