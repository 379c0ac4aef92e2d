import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { Dialog } from "../shell/Dialog";
import { closeDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import { sentences } from "../text/format";
import { importChanges } from "./words";
import "./ImportPreview.css";

/** Opens the dialog for each file that the game offers to import. */
export function followImports(): void {
  const offered = computed(() => view.value.storage.import !== null);
  effect(() => {
    if (offered.value) openDialog("import");
  });
}

function accept(): void {
  send({ storage: { type: "acceptImport" } });
  closeDialog();
}

export function ImportPreview(): JSX.Element | null {
  // However it is closed, what has not been accepted by then is dropped.
  useLayoutEffect(() => () => void send({ storage: { type: "cancelImport" } }), []);
  const plan = view.value.storage.import;
  if (!plan) return null;
  const changes = importChanges(plan);
  return (
    <Dialog title={t("import-title")} description={sentences(...changes, t("import-can-undo"))}>
      <ul class="changes">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <p class="muted">{t("import-can-undo")}</p>
      <div class="actions">
        <Button label={t("import-cancel")} onPress={closeDialog} />
        <Button look="primary" autofocus label={t("import-accept")} onPress={accept} />
      </div>
    </Dialog>
  );
}
