import { FileText } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportFile, type Sheet } from "../host";
import { Button } from "../parts/Button";
import { Spreadsheet } from "../parts/Spreadsheet";
import { message } from "../speech/narrator";
import { t } from "../text";
import { assignmentName } from "../text/names";
import type { Marked } from "./columns";
import { Print } from "./Print";
import { worksheets } from "./worksheets";

/** The buttons that export a table, and how that went. */
export function Sheets(marked: Marked): JSX.Element {
  const { brief } = marked;
  const [hasExported, setExported] = useState(false);
  const save = (sheet: Sheet) => (): void => {
    message.value = undefined;
    setExported(true);
    exportFile({ type: "class", id: brief.id, sheet });
  };
  const news = hasExported && message.value?.event === "transferred" && message.value;
  return (
    <div class="actions">
      <Spreadsheet name={assignmentName(brief)} sheets={() => worksheets(marked)} />
      <Print />
      {brief.puzzles.length > 0 && (
        <>
          <Button icon={FileText} label={t("class-export")} onPress={save("pupils")} />
          <Button icon={FileText} label={t("mark-export-events")} onPress={save("events")} />
        </>
      )}
      {news && (
        <p class={news.refusal ? "by-hand outcome refusal" : "by-hand outcome"}>{news.words}</p>
      )}
    </div>
  );
}
