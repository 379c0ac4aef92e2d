/** One assignment's table. */
import { ArrowDown, ArrowUp, Sheet, Star, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  ask,
  type Brief,
  type ClassTable,
  type Figures,
  type Prediction,
  type PupilRow,
} from "../../host";
import { t } from "../../text";
import { classAbout, exerciseName, particulars, titleOf } from "../../text/class";
import { compare, date, number } from "../../text/format";
import { stopwatch } from "../../text/time";
import { play } from "../navigation";
import { Button } from "../parts/Button";
import { Save } from "../parts/Save";
import { Scroller } from "../parts/Scroller";
import { remove } from "./Collector";
import { Sharing } from "./Link";

type Column = {
  heading: string;
  /** What it sorts by. A row with none goes last. */
  key: (row: PupilRow) => string | number | undefined;
  cell: (row: PupilRow) => JSX.Element | string;
  /** Whether a row counts in the figure at the column's foot. */
  isBest?: (row: PupilRow) => boolean | undefined;
};

function Result({ figures, code }: { figures?: Figures | null; code: string }): JSX.Element {
  if (!figures) return <small>{t("mark-untried")}</small>;
  const { solved, perfect, moves, replay } = figures;
  return (
    <button
      type="button"
      class={perfect ? "figures perfect" : "figures"}
      aria-disabled={moves === 0}
      onClick={() => moves > 0 && play({ type: "chooseList", code, moves: replay })}
    >
      <b>
        {solved ? t("mark-moves", { moves }) : t("mark-unfinished", { moves })}{" "}
        {perfect && <Star role="img" aria-label={t("mark-perfect")} />}
      </b>
      {particulars(figures).map((line) => [" ", <small key={line}>{line}</small>])}
    </button>
  );
}

const isRight = (it?: Prediction): boolean => !!it?.answers && it.answers[0] === it.answers[1];

function predicted(prediction?: Prediction): string {
  const [answer, fewest] = prediction?.answers?.map(BigInt) ?? [];
  if (answer === undefined || fewest === undefined) return "";
  return answer === fewest ? t("mark-right", { answer }) : t("mark-wrong", { answer, fewest });
}

const tried = ({ results }: PupilRow): Figures[] => results.filter((it) => it !== null);
const sum = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function thought(row: PupilRow): number | undefined {
  const pauses = tried(row).flatMap(({ firstMoveMs }) => firstMoveMs ?? []);
  return pauses.length > 0 ? sum(pauses) / pauses.length : undefined;
}

function columnsOf({ puzzles, predict }: Brief): Column[] {
  const total = (column: "undos" | "refused"): Column => {
    const key = (row: PupilRow): number => sum(tried(row).map((it) => it[column]));
    return { heading: t("mark-column", { column }), key, cell: (row) => number(key(row)) };
  };
  return [
    ...puzzles.map(
      ([name], at): Column => ({
        heading: exerciseName(name),
        key: ({ results }) => (results[at]?.solved ? results[at].moves : undefined),
        cell: ({ results }) => <Result figures={results[at]} code={name.code} />,
        isBest: ({ results }) => results[at]?.perfect,
      }),
    ),
    ...predict.map(
      (discs, at): Column => ({
        heading: t("mark-column-prediction", { discs }),
        key: ({ predictions }) => predictions[at]?.answers?.[0],
        cell: ({ predictions }) => predicted(predictions[at]),
        isBest: ({ predictions }) => isRight(predictions[at]),
      }),
    ),
    {
      heading: t("mark-column", { column: "thought" }),
      key: (row) => thought(row),
      cell: (row) => (thought(row) === undefined ? "" : stopwatch(thought(row) ?? 0)),
    },
    total("undos"),
    total("refused"),
  ];
}

function sorted(rows: PupilRow[], key: Column["key"], direction: number): PupilRow[] {
  return [...rows].sort((one, other) => {
    const [a, b] = [key(one), key(other)];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
  });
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

function Grid({ brief, rows }: Omit<ClassTable, "troubles">): JSX.Element {
  const [[by, direction], sortBy] = useState([0, 1] as [number, number]);
  const columns = columnsOf(brief);
  const headings = [t("mark-column", { column: "name" }), ...columns.map((it) => it.heading)];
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
