/** One class at one assignment: its table, and all that can be done with it. */
import { Camera, Presentation, QrCode, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Brief, ClassTable, TableSummary } from "../host";
import { Button } from "../parts/Button";
import { Unanswered } from "../parts/Unanswered";
import { go, turnTo } from "../shell/navigation";
import { takeScreen } from "../shell/screen";
import { list, t } from "../text";
import { assignmentName, restrictions } from "../text/names";
import { Collector } from "./Collector";
import { Marks } from "./Marks";
import { Outcome, remove } from "./Outcome";
import { Judging, useVerdicts } from "./programs";
import { Sheets } from "./Sheets";
import { show } from "./StartDialog";
import { Subpage } from "./Subpage";
import { useTable } from "./useTable";
import { Words } from "./Words";
import { handedIn, troublesOf } from "./words";

function discuss(): void {
  takeScreen();
  go("discuss");
}

function Results({ brief, table }: { brief: Brief; table: ClassTable }): JSX.Element {
  const verdicts = useVerdicts(brief, table.rows);
  const troubles = troublesOf(brief, table);
  return (
    <>
      <Judging {...verdicts} />
      <Marks brief={brief} table={table} verdicts={verdicts} />
      <Sheets brief={brief} table={table} verdicts={verdicts} />
      <Words brief={brief} rows={table.rows} verdicts={verdicts} />
      {troubles.length > 0 && (
        <section>
          <h3>{t("mark-trouble-heading")}</h3>
          {troubles.map((trouble, at) => (
            <p key={at}>{trouble}</p>
          ))}
        </section>
      )}
    </>
  );
}

export function Class({
  canUndoDelete,
  ...summary
}: TableSummary & { canUndoDelete: boolean }): JSX.Element {
  const { brief, pupils } = summary;
  const { table, retry } = useTable(brief.id);
  const removeAll = (): void => {
    const ids = [brief.id, ...(table?.rows.flatMap(({ ids }) => ids) ?? [])];
    remove("handIns", { classes: { type: "delete", ids } });
    // The focus is for the way back, and not for the heading.
    turnTo("class");
  };
  return (
    <Subpage
      title={assignmentName(brief)}
      class="one-class"
      about={list([handedIn(summary), ...restrictions(brief.conditions)])}
    >
      <div class="actions">
        {pupils > 0 && (
          <Button look="primary" icon={Presentation} label={t("discuss-title")} onPress={discuss} />
        )}
        <Button
          look={pupils > 0 ? "plain" : "primary"}
          icon={Camera}
          label={t("collect-title")}
          onPress={() => go("collect")}
        />
        <Button icon={QrCode} label={t("class-pass-on")} onPress={() => show(brief.id)} />
      </div>
      <section class="unprinted">
        <Collector />
        <Outcome list="handIns" canUndo={canUndoDelete} />
      </section>
      {retry && <Unanswered retry={retry} />}
      {table && table.rows.length > 0 && <Results brief={brief} table={table} />}
      {table && (
        <div class="actions">
          <Button icon={Trash2} label={t("mark-delete")} onPress={removeAll} />
        </div>
      )}
    </Subpage>
  );
}
