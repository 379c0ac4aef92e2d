import type { JSX } from "preact";
import type { Marked } from "../classes/columns";
import { puzzleTitle } from "../classes/words";
import { Table } from "../parts/Table";
import { Wrapping } from "../parts/Wrapping";
import { t } from "../text";
import { number } from "../text/format";
import { inLots, type Slide } from "./slide";
import "./Answer.css";

const ROWS_ON_A_SLIDE = 7;

type Row = { name: string; fewest: bigint; count?: number };

function Answer({
  rows,
  pupils,
  hasRule,
}: {
  rows: Row[];
  pupils: number;
  hasRule: boolean;
}): JSX.Element {
  const columns = [t("pupil-column", { column: "puzzle" }), t("play-par"), t("discuss-found-by")];
  return (
    <div class="answer">
      <Table caption={t("discuss-part", { part: "answer" })} columns={columns}>
        {rows.map(({ name, fewest, count = 0 }, at) => (
          <tr key={at}>
            <th scope="row">{name}</th>
            <td class="big">
              <Wrapping text={number(fewest)} />
            </td>
            <td class="muted">{t("mark-share", { count, pupils })}</td>
          </tr>
        ))}
      </Table>
      {hasRule && <p class="card">{t("pupil-pattern")}</p>}
    </div>
  );
}

export function answerSlides({ brief, table }: Marked): Slide[] {
  const rows: Row[] = [
    ...brief.puzzles.map(([name, par], at) => ({
      name: puzzleTitle(name),
      fewest: BigInt(par),
      count: table.perfect[at],
    })),
    ...brief.predict.map(([discs, fewest], at) => ({
      name: t("disc-count", { discs }),
      fewest: BigInt(fewest),
      count: table.right[at],
    })),
  ];
  return inLots(rows, ROWS_ON_A_SLIDE).map((rows, at, all) => ({
    part: "answer",
    title: t("discuss-part", { part: "answer" }),
    body: (
      <Answer
        rows={rows}
        pupils={table.rows.length}
        hasRule={brief.predict.length > 0 && at === all.length - 1}
      />
    ),
  }));
}
