import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Erasure, send } from "../host";
import { Button } from "../parts/Button";
import { Dialog } from "../shell/Dialog";
import { closeDialog } from "../shell/navigation";
import { t } from "../text";
import { sentences } from "../text/format";
import "./EraseDialog.css";

const ERASURES: Erasure[] = ["everything", "pupils", "discarded"];

/** It is no form, and opens with the focus on a radio, so that Enter alone erases nothing. */
export default function EraseDialog(): JSX.Element {
  const [chosen, choose] = useState<Erasure>("everything");
  const erase = (): void => {
    send({ storage: { type: "erase", what: chosen } });
    closeDialog();
  };
  const [warning, about] = [t("erase-warning"), t("erase-about")];
  return (
    <Dialog title={t("erase-title")} class="erase" description={sentences(warning, about)}>
      <p class="refusal">{warning}</p>
      <div role="radiogroup" aria-label={t("erase-legend")}>
        {ERASURES.map((what) => (
          <label key={what}>
            <input
              type="radio"
              name="erasure"
              autofocus={what === "everything"}
              checked={what === chosen}
              onChange={() => choose(what)}
            />
            {t("erase-what", { what })}
          </label>
        ))}
      </div>
      <p class="muted">{about}</p>
      <div class="actions">
        <Button label={t("erase-cancel")} onPress={closeDialog} />
        <Button label={t("data-erase")} onPress={erase} />
      </div>
    </Dialog>
  );
}
