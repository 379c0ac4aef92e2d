/** One assignment's table. */

import { computed } from "@preact/signals";
import { ArrowDown, ArrowUp, ChevronDown, ChevronUp, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Brief, ClassTable, PupilRow, TableSummary } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { Scroller } from "../parts/Scroller";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { date } from "../text/time";
import { columnsOf, sorted } from "./columns";
import { Sharing } from "./Link";
import { remove } from "./Outcome";
import { Sheets } from "./Sheets";
import { classAbout, exerciseName, titleOf } from "./words";
import "./Marks.css";

/** Each letter of a draft's title brings a new view, which must not redraw the tables. */
const revision = computed(() => view.value.revisions.handIns);

function removeRows(rows: PupilRow[]): void {
  remove("handIns", { classes: { type: "delete", ids: rows.flatMap(({ ids }) => ids) } });
}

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

function Grid({ brief, table }: { brief: Brief; table: ClassTable }): JSX.Element {
  const [[by, direction], sortBy] = useState([0, 1] as [number, number]);
  const [{ rows }, columns] = [table, columnsOf(brief, table)];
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
                  onPress={() => removeRows([row])}
                />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("mark-in-fewest")}</th>
            {columns.map(({ best }, at) => (
              <td key={at}>
                {best !== undefined && t("mark-share", { count: best, pupils: rows.length })}
              </td>
            ))}
            <td />
          </tr>
        </tfoot>
      </table>
    </Scroller>
  );
}

function Contents({ brief }: { brief: Brief }): JSX.Element | null {
  const { link } = brief;
  const table = useAnswer({ classes: { type: "table", link } }, revision.value).answer?.table;
  if (!table) return null;
  const { rows, troubles } = table;
  const slips = brief.puzzles.flatMap(([name], at) => {
    const [trouble, puzzle] = [troubles[at], exerciseName(name)];
    return trouble
      ? t("mark-trouble", { ...trouble, ...trouble.step, puzzle, all: rows.length })
      : [];
  });
  return (
    <>
      <Grid brief={brief} table={table} />
      <small>{t("mark-caption")}</small>
      {slips.length > 0 && (
        <div>
          <h4>{t("mark-trouble-heading")}</h4>
          {slips.map((slip, at) => (
            <p key={at}>{slip}</p>
          ))}
        </div>
      )}
      <Sheets link={link} />
      <div class="actions">
        <Sharing brief={brief} />
        <Button icon={Trash2} label={t("mark-delete")} onPress={() => removeRows(rows)} />
      </div>
    </>
  );
}

export function Marks({ brief, pupils, isOpen }: TableSummary): JSX.Element {
  // Newer tables must not fold the one that the teacher is looking at.
  const hasBeenOpen = useRef(false);
  hasBeenOpen.current ||= isOpen;
  const [isShown = hasBeenOpen.current, show] = useState<boolean>();
  const Chevron = isShown ? ChevronUp : ChevronDown;
  return (
    <section class="card class-marks">
      <hgroup>
        <h3>
          <button type="button" aria-expanded={isShown} onClick={() => show(!isShown)}>
            <bdi>{titleOf(brief)}</bdi>
            <Chevron aria-hidden />
          </button>
        </h3>
        <p class="muted">{classAbout(brief, pupils)}</p>
      </hgroup>
      {isShown && <Contents brief={brief} />}
    </section>
  );
}
