/** A dot for each pupil who solved a puzzle without help, at the moves that they needed. */
import type { JSX } from "preact";
import type { Marked } from "../classes/columns";
import { puzzleTitle } from "../classes/words";
import { Table } from "../parts/Table";
import { list, t } from "../text";
import { number } from "../text/format";
import { inLots, type Slide } from "./slide";
import { tally } from "./tally";
import "./Counts.css";

const ROWS_ON_A_SLIDE = 5;

/** `counts` has each number of moves with its pupils, the fewest first. */
type Row = { name: string; counts: [moves: number, pupils: number][] };

function Dots({ counts, edge }: Row & { edge: number }): JSX.Element {
  const columns = tally(
    counts.flatMap(([moves, pupils]) => Array<number>(pupils).fill(Math.min(moves, edge))),
  );
  return (
    <div class="dots">
      {columns.map(([moves, pupils], at) =>
        Array.from({ length: pupils }, (_, dot) => (
          <span
            key={`${moves} ${dot}`}
            class={at === 0 ? "dot best" : "dot"}
            style={{
              left: `${(100 * moves) / edge}%`,
              bottom: `min(${dot * 0.55}rem, ${dot / pupils} * (100% - 0.55rem))`,
            }}
          />
        )),
      )}
    </div>
  );
}

function Counts({ rows }: { rows: Row[] }): JSX.Element {
  const most = (at: number): number =>
    Math.max(1, ...rows.map(({ counts }) => counts.at(at)?.[0] ?? 0));
  // One very long game must not squeeze the others together, so it stands at the edge.
  const reach = Math.min(most(-1), Math.max(3 * most(0), 10));
  const stride = Math.ceil(reach / (reach > 12 ? 30 : 6)) * (reach > 12 ? 5 : 1);
  const ticks = Array.from({ length: Math.ceil(reach / stride) }, (_, at) => (at + 1) * stride);
  const edge = ticks.length * stride;
  const best = ({ counts: [first] }: Row): string => (first ? number(first[0]) : "–");
  return (
    <>
      <div class="counts" aria-hidden>
        <small>{t("discuss-our-best")}</small>
        {rows.map((row, at) => (
          <div key={at}>
            <b>{row.name}</b>
            <Dots {...row} edge={edge} />
            <span class="big">{best(row)}</span>
          </div>
        ))}
        <p class="ticks muted">
          {ticks.map((tick) => (
            <span key={tick} style={{ left: `${(100 * tick) / edge}%` }}>
              {number(tick) + (tick === edge && most(-1) > edge ? "+" : "")}
            </span>
          ))}
        </p>
      </div>
      <div class="unseen">
        <Table
          caption={t("discuss-counts")}
          columns={[
            t("pupil-column", { column: "puzzle" }),
            t("discuss-our-best"),
            t("discuss-part", { part: "counts" }),
          ]}
        >
          {rows.map((row, at) => (
            <tr key={at}>
              <th scope="row">{row.name}</th>
              <td>{best(row)}</td>
              <td>
                {list(
                  row.counts.map(([moves, pupils]) =>
                    t("discuss-count", { moves: t("mark-moves", { moves }), pupils }),
                  ),
                )}
              </td>
            </tr>
          ))}
        </Table>
      </div>
    </>
  );
}

export function countSlides({ brief, table }: Marked): Slide[] {
  const rows = brief.puzzles.map(([name], at): Row => {
    const solves = table.rows
      .flatMap(({ results }) => results[at] ?? [])
      .filter(({ solved, helped }) => solved && !helped);
    return {
      name: puzzleTitle(name),
      counts: tally(solves.map(({ moves }) => moves)).sort(([a], [b]) => a - b),
    };
  });
  return inLots(rows, ROWS_ON_A_SLIDE).map((rows) => ({
    part: "counts",
    title: t("discuss-counts"),
    body: <Counts rows={rows} />,
  }));
}
