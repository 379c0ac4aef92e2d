/** A class's verdicts for a spreadsheet: the CSV's columns, with reasons in the teacher's language. */
import { type Cell, exactly, type Worksheet } from "../parts/Spreadsheet";
import { t } from "../text";
import { sentences } from "../text/format";
import type { Row } from "./checking";
import { assumed, explanations, faultyLine, gradeOf, headline } from "./words";

const HEADINGS = "file verdict puzzle moves par line move reason diagnosis assumed".split(" ");

function cells({ file, marking }: Row): Cell[] {
  const marked = marking.type === "marked" ? marking.marked : undefined;
  return [
    file.name,
    gradeOf(marking),
    marked?.code,
    marked?.moves,
    exactly(marked?.par),
    faultyLine(marking),
    marked?.fault?.number,
    headline(marking),
    marked && sentences(...explanations(marked)),
    marked && sentences(...marked.assumptions.map(assumed)),
  ];
}

export const worksheet = (rows: Row[]): Worksheet => ({
  name: t("sheet-name", { sheet: "class" }),
  rows: [HEADINGS, ...rows.map(cells)],
});
