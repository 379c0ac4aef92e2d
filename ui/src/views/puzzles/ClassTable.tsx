import { ChevronRight, Sheet, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { saveText } from "../../host";
import { afterPaint } from "../../pace";
import { rescueFocus } from "../../speech/focus";
import { speak } from "../../speech/voice";
import { classSummary, gradeOf, headline } from "../../text/checker";
import { t } from "../../text/puzzles";
import { Button } from "../parts/Button";
import { Table } from "../parts/Table";
import { chooseFiles, openRow, type Row } from "./checking";
import { Details, Explanations } from "./Verdict";

function FileRow({ row }: { row: Row }): JSX.Element {
  const { name, marking } = row;
  const marked = marking.type === "marked" ? marking.marked : undefined;
  const isOpen = openRow.value === row;
  const toggle = (): void => {
    openRow.value = isOpen ? undefined : row;
  };
  return (
    <tr data-grade={gradeOf(marking)}>
      <th scope="row">
        {marked ? (
          <Button
            look="link"
            icon={ChevronRight}
            label={name}
            aria-expanded={isOpen}
            onPress={toggle}
          />
        ) : (
          name
        )}
      </th>
      <td>
        <div>
          <p class="headline">{headline(marking)}</p>
          {marked && <Explanations marked={marked} />}
          {marked && isOpen && <Details marked={marked} />}
        </div>
      </td>
    </tr>
  );
}

function remove(): void {
  chooseFiles([]);
  afterPaint(rescueFocus);
}

export function ClassTable({ rows }: { rows: Row[] }): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const card = useRef<HTMLElement>(null);
  // After a replay the teacher is back at the row that it was of.
  useEffect(() => {
    const open = card.current?.querySelector<HTMLElement>("[aria-expanded=true]");
    (open ?? card.current)?.scrollIntoView({ block: "start" });
    open?.focus();
  }, []);
  const save = async (): Promise<void> => {
    const sheet = [rows[0]?.sheet.heading, ...rows.map(({ sheet }) => sheet.row)].join("");
    setFailure(undefined);
    try {
      if (await saveText("tower-of-hanoi-class.csv", sheet)) speak(t("transfer-exported"));
    } catch (error) {
      const news = t("class-export-failed", { reason: String(error) });
      setFailure(news);
      speak(news);
    }
  };
  return (
    <section ref={card} class="card class-table">
      <h3>{classSummary(rows)}</h3>
      <div class="actions">
        <Button icon={Sheet} label={t("class-export")} onPress={save} />
        <Button icon={X} label={t("class-remove")} onPress={remove} />
      </div>
      {failure && <p class="refusal">{failure}</p>}
      <Table caption={t("class-caption")} columns={[t("class-file"), t("class-verdict")]}>
        {rows.map((row, index) => (
          // Two files may have one name.
          <FileRow key={index} row={row} />
        ))}
      </Table>
    </section>
  );
}
