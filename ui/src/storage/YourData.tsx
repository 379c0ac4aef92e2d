import { Download, Sheet, Trash2, Undo2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Errand, runErrand, send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { message } from "../speech/narrator";
import { t } from "../text";
import { EvictionWarning } from "./EvictionWarning";

const ERRANDS = [
  ["export", Download],
  ["exportCsv", Sheet],
  ["import", Upload],
] as const;

export function YourData({
  canClear,
  canRestore,
}: {
  canClear: boolean;
  canRestore: boolean;
}): JSX.Element {
  const [busy, setBusy] = useState(false);
  const run = (errand: Errand): void => {
    setBusy(true);
    runErrand(errand).finally(() => setBusy(false));
  };
  // Once the button is there it stays, so that pressing it does not drop the focus.
  const hasImported = useRef(false);
  hasImported.current ||= view.value.canUndoImport;
  const news = message.value?.topic === "data" ? message.value : undefined;
  return (
    <section>
      <h3>{t("data-title")}</h3>
      <p class="muted">{t("data-about")}</p>
      {(canClear || view.value.holdsNames) && <EvictionWarning />}
      <div class="actions">
        {ERRANDS.map(([errand, icon]) => (
          <Button
            key={errand}
            icon={icon}
            label={t("data-errand", { errand })}
            disabled={busy}
            onPress={() => run(errand)}
          />
        ))}
        {hasImported.current && (
          <Button
            icon={Undo2}
            label={t("data-undo-import")}
            disabled={!view.value.canUndoImport}
            onPress={() => send({ type: "undoImport" })}
          />
        )}
      </div>
      {view.value.holdsNames && <p>{t("data-names")}</p>}
      <p class="muted">{t("data-csv-limit")}</p>
      <p class={news?.refusal ? "outcome refusal" : "outcome"}>{news?.words}</p>
      <div class="actions">
        <Button
          icon={Trash2}
          label={t("data-clear")}
          disabled={!canClear}
          onPress={() => send({ type: "clearRecords" })}
        />
        <Button
          icon={Undo2}
          label={t("data-restore")}
          disabled={!canRestore}
          onPress={() => send({ type: "restoreRecords" })}
        />
      </div>
    </section>
  );
}
