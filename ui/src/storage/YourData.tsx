import { Download, Eraser, Sheet, Trash2, Undo2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { exportFile, importFile, send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { useDrops } from "../parts/drops";
import { openDialog } from "../shell/navigation";
import { message } from "../speech/narrator";
import { t } from "../text";
import { EvictionWarning } from "./EvictionWarning";
import { exportEverything, isTransferring, transfer } from "./transfers";

type Props = { canClear: boolean; canRestore: boolean };

export function YourData({ canClear, canRestore }: Props): JSX.Element {
  const { canUndoImport, holdsPupils } = view.value.storage;
  // Once the button is there it stays, so that pressing it does not drop the focus.
  const hasImported = useRef(false);
  hasImported.current ||= canUndoImport;
  useDrops(([file]) => file && transfer(() => importFile(file)));
  const news = message.value?.topic === "data" ? message.value : undefined;
  return (
    <section>
      <h3>{t("data-title")}</h3>
      <p class="muted">{t("data-about")}</p>
      {(canClear || holdsPupils) && <EvictionWarning />}
      <div class="actions">
        <Button
          icon={Download}
          label={t("data-export")}
          disabled={isTransferring.value}
          onPress={() => (holdsPupils ? openDialog("export") : exportEverything(false))}
        />
        <Button
          icon={Sheet}
          label={t("data-export-games")}
          disabled={isTransferring.value}
          onPress={() => transfer(() => exportFile({ type: "games" }))}
        />
        <Button
          icon={Upload}
          label={t("data-import")}
          disabled={isTransferring.value}
          onPress={() => transfer(() => importFile())}
        />
        {hasImported.current && (
          <Button
            icon={Undo2}
            label={t("data-undo-import")}
            disabled={!canUndoImport}
            onPress={() => send({ storage: { type: "undoImport" } })}
          />
        )}
      </div>
      <p class="muted">{t("data-csv-limit")}</p>
      <p class={news?.refusal ? "outcome refusal" : "outcome"}>{news?.words}</p>
      <div class="actions">
        <Button
          icon={Trash2}
          label={t("data-clear")}
          disabled={!canClear}
          onPress={() => send({ records: { type: "clear" } })}
        />
        <Button
          icon={Undo2}
          label={t("data-restore")}
          disabled={!canRestore}
          onPress={() => send({ records: { type: "restore" } })}
        />
      </div>
      <div class="actions">
        <Button icon={Eraser} label={t("data-erase")} onPress={() => openDialog("erase")} />
      </div>
    </section>
  );
}
