/** One assignment's table. */

import { ArrowDown, ArrowUp, Sheet, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask, type ClassTable, type PupilRow } from "../host";
import { Button } from "../parts/Button";
import { Save } from "../parts/Save";
import { Scroller } from "../parts/Scroller";
import { t } from "../text";
import { date } from "../text/time";
import { remove } from "./Collector";
import { columnsOf, sorted } from "./columns";
import { Sharing } from "./Link";
import { classAbout, exerciseName, titleOf } from "./words";
import "./Marks.css";

function Pupil({ row, rows }: { row: PupilRow; rows: PupilRow[] }): JSX.Element {
  const hasNamesake = rows.some((other) => other !== row && other.name === row.name);
  return (
    <th scope="row">
      <bdi>{row.name}</bdi>{" "}
      {hasNamesake && <small>{t("mark-begun", { date: date(row.begun) })}</small>}{" "}
      {row.ids.length > 1 && <small>{t("mark-later", { count: row.ids.length })}</small>}
    </th>
  );
}

function Grid({ brief, rows }: Omit<ClassTable, "troubles">): JSX.Element {
  const [[by, direction], sortBy] = useState([0, 1] as [number, number]);
  const columns = columnsOf(brief);
  const headings = [
    t("mark-column", { column: "name" }),
    ...columns.map((column) => column.heading),
  ];
  const Arrow = direction > 0 ? ArrowUp : ArrowDown;
  return (
    <Scroller class="marks" label={`${titleOf(brief)} ${classAbout(brief, rows.length)}`}>
      <table class="data">
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th
                key={at}
                scope="col"
                aria-sort={at === by ? (direction > 0 ? "ascending" : "descending") : undefined}
              >
                <button type="button" onClick={() => sortBy([at, at === by ? -direction : 1])}>
                  {heading} {at === by && <Arrow aria-hidden />}
                </button>
              </th>
            ))}
            <th scope="col">
              <span class="unseen">{t("mark-column", { column: "delete" })}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {sorted(rows, columns[by - 1]?.key ?? (({ name }) => name), direction).map((row) => (
            <tr key={row.ids[0]} data-pupil={row.name}>
              <Pupil row={row} rows={rows} />
              {columns.map(({ cell }, at) => (
                <td key={at}>{cell(row)}</td>
              ))}
              <td>
                <Button
                  look="bare"
                  icon={Trash2}
                  label={t("mark-delete-pupil", row)}
                  onPress={() => remove(row.ids)}
                />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("mark-in-fewest")}</th>
            {columns.map(({ isBest }, at) => (
              <td key={at}>
                {isBest &&
                  t("mark-share", { count: rows.filter(isBest).length, pupils: rows.length })}
              </td>
            ))}
            <td />
          </tr>
        </tfoot>
      </table>
    </Scroller>
  );
}

export function Marks({ brief, rows, troubles }: ClassTable): JSX.Element {
  const sheet = (byEvent: boolean) => async (): Promise<string> =>
    (await ask({ type: "sheet", link: brief.link, byEvent }))?.csv ?? "";
  const slips = brief.puzzles.flatMap(([name], at) => {
    const [trouble, puzzle] = [troubles[at], exerciseName(name)];
    return trouble
      ? t("mark-trouble", { ...trouble, ...trouble.step, puzzle, all: rows.length })
      : [];
  });
  return (
    <section class="card">
      <hgroup>
        <h3>
          <bdi>{titleOf(brief)}</bdi>
        </h3>
        <p class="muted">{classAbout(brief, rows.length)}</p>
      </hgroup>
      <Grid brief={brief} rows={rows} />
      <small>{t("mark-caption")}</small>
      {slips.length > 0 && (
        <div>
          <h4>{t("mark-trouble-heading")}</h4>
          {slips.map((slip, at) => (
            <p key={at}>{slip}</p>
          ))}
        </div>
      )}
      <div class="actions">
        <Save icon={Sheet} label={t("class-export")} name="hanoi-pupils.csv" text={sheet(false)} />
        <Save
          icon={Sheet}
          label={t("mark-export-events")}
          name="hanoi-events.csv"
          text={sheet(true)}
        />
        <Sharing brief={brief} />
        <Button
          icon={Trash2}
          label={t("mark-delete")}
          onPress={() => remove(rows.flatMap(({ ids }) => ids))}
        />
      </div>
    </section>
  );
}
