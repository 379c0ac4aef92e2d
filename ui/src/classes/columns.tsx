/** The columns of a class's table: what each shows, and how it sorts. */
import { Star } from "lucide-preact";
import type { JSX } from "preact";
import type { Brief, ClassTable, Figures, Prediction, PupilRow } from "../host";
import { play } from "../shell/navigation";
import { t } from "../text";
import { compare, number } from "../text/format";
import { stopwatch } from "../text/time";
import { exerciseName, particulars } from "./words";
import "./columns.css";

type Column = {
  heading: string;
  /** What it sorts by. A row with none goes last. */
  key: (row: PupilRow) => string | number | undefined;
  cell: (row: PupilRow) => JSX.Element | string;
  /** How many pupils did as well as can be, for the foot of the column. */
  best?: number;
};

function Result({ figures, code }: { figures?: Figures | null; code: string }): JSX.Element {
  if (!figures) return <small>{t("mark-untried")}</small>;
  const { solved, perfect, moves, replay } = figures;
  return (
    <button
      type="button"
      class={perfect ? "figures perfect" : "figures"}
      aria-disabled={moves === 0}
      onClick={() => moves > 0 && play({ type: "chooseList", code, moves: replay, cut: null })}
    >
      <b>
        {solved ? t("mark-moves", { moves }) : t("mark-unfinished", { moves })}{" "}
        {perfect && <Star role="img" aria-label={t("mark-perfect")} />}
      </b>
      {particulars(figures).map((line) => [" ", <small key={line}>{line}</small>])}
    </button>
  );
}

function predicted(prediction?: Prediction): string {
  const [answer, fewest] = prediction?.answers?.map(BigInt) ?? [];
  if (answer === undefined || fewest === undefined) return "";
  return prediction?.isRight ? t("mark-right", { answer }) : t("mark-wrong", { answer, fewest });
}

export function columnsOf({ puzzles, predict }: Brief, { perfect, right }: ClassTable): Column[] {
  const total = (column: "undos" | "refused"): Column => ({
    heading: t("mark-column", { column }),
    key: (row) => row[column],
    cell: (row) => number(row[column]),
  });
  return [
    ...puzzles.map(
      ([name], at): Column => ({
        heading: exerciseName(name),
        key: ({ results }) => (results[at]?.solved ? results[at].moves : undefined),
        cell: ({ results }) => <Result figures={results[at]} code={name.code} />,
        best: perfect[at],
      }),
    ),
    ...predict.map(
      (discs, at): Column => ({
        heading: t("mark-column-prediction", { discs }),
        key: ({ predictions }) => predictions[at]?.answers?.[0],
        cell: ({ predictions }) => predicted(predictions[at]),
        best: right[at],
      }),
    ),
    {
      heading: t("mark-column", { column: "thought" }),
      key: ({ thoughtMs }) => thoughtMs ?? undefined,
      cell: ({ thoughtMs }) => (thoughtMs === null ? "" : stopwatch(thoughtMs)),
    },
    total("undos"),
    total("refused"),
  ];
}

export function sorted(rows: PupilRow[], key: Column["key"], direction: number): PupilRow[] {
  return [...rows].sort((one, other) => {
    const [a, b] = [key(one), key(other)];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
  });
}
