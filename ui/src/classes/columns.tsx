/** The columns of a class's table: what each shows, and how it sorts. */
import { Check, Lightbulb, Star, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Brief, ClassTable, Figures, Judgement, Prediction, PupilRow } from "../host";
import { type Cell, exactly } from "../parts/Spreadsheet";
import { play } from "../shell/navigation";
import { t } from "../text";
import { compare, number } from "../text/format";
import { stopwatch } from "../text/time";
import type { Verdicts } from "./programs";
import { outcomeOf, puzzleTitle, verdictOf } from "./words";
import "./columns.css";

export type Marked = { brief: Brief; table: ClassTable; verdicts: Verdicts };

type Column = {
  heading: string;
  /** What it sorts by, and what a spreadsheet gets. A row with none goes last. */
  key: (row: PupilRow) => Cell;
  cell: (row: PupilRow) => JSX.Element | string;
  /** How many pupils did as well as can be, for the foot of the column. */
  best?: number;
};

export function replay(code: string, { replay: moves }: Figures): void {
  play({ type: "chooseList", code, moves, cut: null });
}

function Untried(): JSX.Element {
  return (
    <span role="img" aria-label={t("mark-untried")}>
      –
    </span>
  );
}

function Result({ figures, code }: { figures?: Figures | null; code: string }): JSX.Element {
  if (!figures) return <Untried />;
  const { solved, perfect, helped, moves } = figures;
  return (
    <button
      type="button"
      class={perfect ? "figures best" : "figures"}
      aria-label={outcomeOf(figures)}
      aria-disabled={moves === 0}
      onClick={() => moves > 0 && replay(code, figures)}
    >
      {solved ? number(moves) : t("mark-stopped", { moves })}
      {perfect && <Star aria-hidden />}
      {helped && <Lightbulb aria-hidden />}
    </button>
  );
}

function Predicted({ answer, isRight }: Partial<Prediction>): JSX.Element {
  if (!answer) return <Untried />;
  return (
    <span class={isRight ? "figures best" : "figures"}>
      {number(BigInt(answer))}
      {isRight && <Check role="img" aria-label={t("mark-is-right")} />}
    </span>
  );
}

function Judged({ code, judgement }: { code?: string | null; judgement?: Judgement }): JSX.Element {
  if (typeof code !== "string") return <Untried />;
  const Icon = judgement?.failure ? X : Check;
  return (
    <span class={judgement && !judgement.failure ? "figures best" : "figures"}>
      {judgement && <Icon aria-hidden />}
      {verdictOf(code, judgement)}
    </span>
  );
}

export function columnsOf({ brief, table, verdicts }: Marked): Column[] {
  const total = (column: "undos" | "refused"): Column => ({
    heading: t("mark-column", { column }),
    key: (row) => row[column],
    cell: (row) => number(row[column]),
  });
  const thought: Column = {
    heading: t("mark-column", { column: "thought" }),
    key: ({ thoughtMs }) => thoughtMs && thoughtMs / 1000,
    cell: ({ thoughtMs }) => (thoughtMs === null ? "" : stopwatch(thoughtMs)),
  };
  return [
    ...brief.puzzles.map(
      ([name], at): Column => ({
        heading: puzzleTitle(name),
        key: ({ results }) => (results[at]?.solved ? results[at].moves : undefined),
        cell: ({ results }) => <Result figures={results[at]} code={name.code} />,
        best: table.perfect[at],
      }),
    ),
    ...brief.exercises.map(
      (exercise, at): Column => ({
        heading: t("workshop-title", { exercise }),
        key: (row) =>
          row.programs[at] === null ? undefined : verdictOf(row.programs[at], verdicts.of(row, at)),
        cell: (row) => <Judged code={row.programs[at]} judgement={verdicts.of(row, at)} />,
        best: table.rows.filter((row) => verdicts.of(row, at)?.failure === null).length,
      }),
    ),
    ...brief.predict.map(
      ([discs], at): Column => ({
        heading: t("mark-column-prediction", { discs }),
        key: ({ predictions }) => exactly(predictions[at]?.answer),
        cell: ({ predictions }) => <Predicted {...predictions[at]} />,
        best: table.right[at],
      }),
    ),
    ...(brief.puzzles.length > 0 ? [thought, total("undos"), total("refused")] : []),
  ];
}

export function sorted(rows: PupilRow[], key: Column["key"], direction: number): PupilRow[] {
  return [...rows].sort((one, other) => {
    const [a, b] = [key(one) ?? undefined, key(other) ?? undefined];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    const areNumbers = typeof a === "number" && typeof b === "number";
    return direction * (areNumbers ? a - b : compare(String(a), String(b)));
  });
}
