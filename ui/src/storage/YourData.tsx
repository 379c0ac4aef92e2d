import { Download, Sheet, Trash2, Undo2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { exportFile, importFile, send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { message } from "../speech/narrator";
import { t } from "../text";
import { EvictionWarning } from "./EvictionWarning";

export function YourData({
  canClear,
  canRestore,
}: {
  canClear: boolean;
  canRestore: boolean;
}): JSX.Element {
  const [busy, setBusy] = useState(false);
  const run = (transfer: () => Promise<void>) => (): void => {
    setBusy(true);
    transfer().finally(() => setBusy(false));
  };
  const { canUndoImport, holdsPupils } = view.value.storage;
  // Once the button is there it stays, so that pressing it does not drop the focus.
  const hasImported = useRef(false);
  hasImported.current ||= canUndoImport;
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
          disabled={busy}
          onPress={run(() => exportFile({ type: "everything", withPupils: true }))}
        />
        <Button
          icon={Sheet}
          label={t("data-export-games")}
          disabled={busy}
          onPress={run(() => exportFile({ type: "games" }))}
        />
        <Button icon={Upload} label={t("data-import")} disabled={busy} onPress={run(importFile)} />
        {hasImported.current && (
          <Button
            icon={Undo2}
            label={t("data-undo-import")}
            disabled={!canUndoImport}
            onPress={() => send({ storage: { type: "undoImport" } })}
          />
        )}
      </div>
      {holdsPupils && <p>{t("data-names")}</p>}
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
    </section>
  );
}
