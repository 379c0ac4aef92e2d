import { ChevronRight, FileText, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { afterPaint } from "../host/pace";
import { Button } from "../parts/Button";
import { Save } from "../parts/Save";
import { Spreadsheet } from "../parts/Spreadsheet";
import { Table } from "../parts/Table";
import { rescueFocus } from "../speech/focus";
import { t } from "../text";
import { chooseFiles, openRow, type Row } from "./checking";
import { Lines } from "./Lines";
import { Details, Explanations } from "./Verdict";
import { classSummary, faultyLine, gradeOf, headline } from "./words";
import { worksheet } from "./worksheet";
import "./ClassTable.css";

function FileRow({ row }: { row: Row }): JSX.Element {
  const { file, marking } = row;
  const marked = marking.type === "marked" ? marking.marked : undefined;
  const hasDetails = marked || faultyLine(marking);
  const isOpen = openRow.value === row;
  const toggle = (): void => {
    openRow.value = isOpen ? undefined : row;
  };
  return (
    <tr data-grade={gradeOf(marking)}>
      <th scope="row">
        {hasDetails ? (
          <Button
            look="link"
            icon={ChevronRight}
            label={file.name}
            aria-expanded={isOpen}
            onPress={toggle}
          />
        ) : (
          file.name
        )}
      </th>
      <td>
        <div>
          <p class="headline">{headline(marking)}</p>
          {marked && <Explanations marked={marked} />}
          {marked && isOpen && <Details marked={marked} />}
          {isOpen && <Lines source={file} marking={marking} />}
        </div>
      </td>
    </tr>
  );
}

export function RemoveFiles(): JSX.Element {
  const remove = (): void => {
    chooseFiles([]);
    afterPaint(rescueFocus);
  };
  return <Button icon={X} label={t("class-remove")} onPress={remove} />;
}

export function ClassTable({ rows }: { rows: Row[] }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  // After a replay the teacher is back at the row that it was of.
  useEffect(() => {
    const open = card.current?.querySelector<HTMLElement>("[aria-expanded=true]");
    open?.scrollIntoView({ block: "start" });
    open?.focus();
  }, []);
  const sheet = (): string =>
    [rows[0]?.sheet.heading, ...rows.map((row) => row.sheet.row)].join("");
  return (
    <section ref={card} class="card class-table">
      <h3>{classSummary(rows)}</h3>
      <div class="actions">
        <Spreadsheet name="tower-of-hanoi-class" sheets={() => [worksheet(rows)]} />
        <Save
          icon={FileText}
          label={t("class-export")}
          name="tower-of-hanoi-class.csv"
          content={sheet}
        />
        <RemoveFiles />
      </div>
      <Table caption={t("class-caption")} columns={[t("class-file"), t("class-verdict")]}>
        {rows.map((row, index) => (
          // Two files may have one name.
          <FileRow key={index} row={row} />
        ))}
      </Table>
    </section>
  );
}
