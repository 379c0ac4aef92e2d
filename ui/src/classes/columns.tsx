/** The columns of a class's table: what each shows, and how it sorts. */
import { Star } from "lucide-preact";
import type { JSX } from "preact";
import type { Brief, Figures, Prediction, PupilRow } from "../host";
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

const isRight = (prediction?: Prediction): boolean =>
  !!prediction?.answers && prediction.answers[0] === prediction.answers[1];

function predicted(prediction?: Prediction): string {
  const [answer, fewest] = prediction?.answers?.map(BigInt) ?? [];
  if (answer === undefined || fewest === undefined) return "";
  return answer === fewest ? t("mark-right", { answer }) : t("mark-wrong", { answer, fewest });
}

const tried = ({ results }: PupilRow): Figures[] => results.filter((figures) => figures !== null);
const sum = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function thought(row: PupilRow): number | undefined {
  const pauses = tried(row).flatMap(({ firstMoveMs }) => firstMoveMs ?? []);
  return pauses.length > 0 ? sum(pauses) / pauses.length : undefined;
}

export function columnsOf({ puzzles, predict }: Brief): Column[] {
  const total = (column: "undos" | "refused"): Column => {
    const key = (row: PupilRow): number => sum(tried(row).map((figures) => figures[column]));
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

export function sorted(rows: PupilRow[], key: Column["key"], direction: number): PupilRow[] {
  return [...rows].sort((one, other) => {
    const [a, b] = [key(one), key(other)];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
  });
}
