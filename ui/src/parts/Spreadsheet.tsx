import { Sheet } from "lucide-preact";
import type { JSX } from "preact";
import writeXlsx, { type Cell as XlsxCell } from "write-excel-file/universal";
import { t } from "../text";
import { language } from "../text/current";
import { fileName, Save } from "./Save";

export type Cell = string | number | null | undefined;
/** Its first row is the headings. */
export type Worksheet = { name: string; rows: Cell[][] };

/** A spreadsheet keeps 15 digits, so a longer count is left as text. */
export const exactly = (count: string | null | undefined): Cell =>
  count && count.length <= 15 ? Number(count) : count;

/** A text is marked as one, so that it stays text even once it has been edited. */
function cell(value: Cell, isHeading: boolean): XlsxCell {
  if (typeof value !== "string") return value ?? null;
  // Excel takes no more.
  const text = { value: value.slice(0, 32_767), type: String };
  return isHeading
    ? { ...text, fontWeight: "bold" }
    : value.length > 255
      ? text
      : { ...text, format: "@" };
}

function workbook(sheets: Worksheet[]): Promise<Blob> {
  const width = (rows: Cell[][], at: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[at] ?? "").length + 2), 8);
  return writeXlsx(
    sheets.map(({ name, rows }) => ({
      sheet: name,
      data: rows.map((row, at) => row.map((value) => cell(value, at === 0))),
      columns: rows[0]?.map((_, at) => ({ width: Math.min(width(rows, at), 50) })),
      stickyRowsCount: 1,
      rightToLeft: language.peek().dir === "rtl",
    })),
  ).toBlob();
}

/** Excel opens a CSV as one column wherever a comma marks decimals. This opens everywhere. */
export function Spreadsheet({
  name,
  sheets,
}: {
  name: string;
  sheets: () => Worksheet[];
}): JSX.Element {
  const content = (): Promise<Blob> => workbook(sheets());
  return (
    <Save icon={Sheet} label={t("sheet-export")} name={fileName(name, "xlsx")} content={content} />
  );
}
