import type { JSX } from "preact";
import { Button } from "../parts/Button";
import { Dialog } from "../shell/Dialog";
import { closeDialog } from "../shell/navigation";
import { t } from "../text";
import { exportEverything } from "./transfers";

const choose = (withPupils: boolean) => (): void => {
  closeDialog();
  exportEverything(withPupils);
};

/** Asks whether pupils' names may leave the device. */
export function ExportDialog(): JSX.Element {
  return (
    <Dialog title={t("data-export")} description={t("export-about")}>
      <p>{t("export-about")}</p>
      <Button look="primary" autofocus label={t("export-without")} onPress={choose(false)} />
      <Button label={t("export-with")} onPress={choose(true)} />
    </Dialog>
  );
}
