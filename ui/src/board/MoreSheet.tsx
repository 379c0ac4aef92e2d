import { Target } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../parts/Button";
import { Dialog } from "../shell/Dialog";
import { closeDialog } from "../shell/navigation";
import { HelpButton, Mute } from "../shell/tools";
import { t } from "../text";
import { allowed, asking, Redo } from "./Controls";
import { TypedMove, TypedRefusal } from "./TypedMove";
import "./MoreSheet.css";

/** It closes the sheet, which hides the line where it is answered. */
function Nudge(): JSX.Element {
  const { disabled, onPress } = asking("nudge");
  const ask = (): void => {
    closeDialog();
    onPress();
  };
  return <Button icon={Target} label={t("play-nudge")} disabled={disabled} onPress={ask} />;
}

/** What the row of controls has no room for. The board stays in view, so Redo can be repeated. */
export function MoreSheet({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <Dialog title={t("play-more")} class="sheet more-sheet">
      <div class="extras">
        {allowed().help && <Nudge />}
        <Redo />
        {children}
        <Mute />
        <HelpButton />
      </div>
      <TypedMove />
      <TypedRefusal />
    </Dialog>
  );
}
