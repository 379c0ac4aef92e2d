import { Equal, type LucideIcon, TrendingDown, TrendingUp, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import type { Form, RecordRow, Trend } from "../host";
import { Stars } from "../parts/Stars";
import { Table } from "../parts/Table";
import { t } from "../text";
import { puzzleName, rulesInFull } from "../text/names";
import { stopwatch } from "../text/time";
import "./Bests.css";

/** Each goes the way that its line does in the charts below. */
const ARROWS: Record<Trend, LucideIcon> = {
  fewerMoves: TrendingDown,
  faster: TrendingDown,
  steady: Equal,
  slower: TrendingUp,
  moreMoves: TrendingUp,
};

function Lately({ games, moveTenths, timeMs, trend }: Form): JSX.Element {
  const Arrow = trend && ARROWS[trend];
  return (
    <>
      <div>{t("records-move-count", { moves: moveTenths / 10 })}</div>{" "}
      <div>{stopwatch(timeMs)}</div> {games < 5 && <small>{t("records-so-far", { games })}</small>}{" "}
      {Arrow && (
        <small data-trend={trend}>
          <Arrow aria-hidden />
          {t("records-trend", { trend })}
        </small>
      )}
    </>
  );
}

function Row({ row }: { row: RecordRow }): JSX.Element {
  const { puzzle, form } = row;
  const isTower = puzzle.title.type === "tower";
  return (
    <tr data-record={puzzle.discs}>
      <th scope="row">
        {isTower ? t("disc-count", puzzle) : puzzleName(puzzle)}{" "}
        <small>
          {rulesInFull(puzzle.variant)} · {isTower ? t("difficulty", row) : t("disc-count", puzzle)}
        </small>{" "}
        <small>{t("records-par", row)}</small>
      </th>
      <td>
        <div>{t("records-move-count", row)}</div> <div>{stopwatch(row.timeMs)}</div>{" "}
        <Stars count={row.stars} />
      </td>
      <td>{form ? <Lately {...form} /> : <small>{t("records-so-far", { games: 0 })}</small>}</td>
    </tr>
  );
}

export function Bests({ rows }: { rows: RecordRow[] }): JSX.Element {
  if (rows.length === 0) {
    return (
      <p class="empty">
        <Trophy aria-hidden />
        {t("records-empty")}
      </p>
    );
  }
  return (
    <Table
      caption={t("records-bests-caption")}
      columns={[t("records-puzzle"), t("records-best"), t("records-mean")]}
    >
      {rows.map((row) => (
        <Row key={row.puzzle.code} row={row} />
      ))}
    </Table>
  );
}
