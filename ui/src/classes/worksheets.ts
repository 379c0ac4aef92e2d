/** A class for a spreadsheet: its table, and the figures behind that under the CSV's headings. */
import type { PupilRow } from "../host";
import type { Cell, Worksheet } from "../parts/Spreadsheet";
import { t } from "../text";
import { columnsOf, type Marked, sorted } from "./columns";

const DETAILS =
  "name puzzle_number puzzle par tries solved helped moves time_ms first_move_ms undos refused hints";

function details({ brief, table }: Marked): Cell[][] {
  return table.rows.flatMap(({ name, results }) =>
    brief.puzzles.map(([{ code }, par], at) => {
      const [lead, figures] = [[name, at + 1, code, par], results[at]];
      if (!figures) return [...lead, 0, 0];
      const { tries, solved, helped, moves, timeMs, firstMoveMs, undos, refused, hints } = figures;
      return [
        ...lead,
        tries,
        Number(solved),
        Number(helped),
        moves,
        timeMs,
        firstMoveMs,
        undos,
        refused,
        hints,
      ];
    }),
  );
}

export function worksheets(marked: Marked): Worksheet[] {
  const { brief, table } = marked;
  const columns = [
    { heading: t("mark-column", { column: "name" }), key: ({ name }: PupilRow) => name },
    ...columnsOf(marked),
    ...(brief.asksRule ? [{ heading: t("words-heading"), key: ({ rule }: PupilRow) => rule }] : []),
  ];
  const rows = sorted(table.rows, ({ name }) => name, 1).map((row) =>
    columns.map(({ key }) => key(row)),
  );
  return [
    {
      name: t("sheet-name", { sheet: "class" }),
      rows: [columns.map(({ heading }) => heading), ...rows],
    },
    ...(brief.puzzles.length > 0
      ? [
          {
            name: t("sheet-name", { sheet: "details" }),
            rows: [DETAILS.split(" "), ...details(marked)],
          },
        ]
      : []),
  ];
}
