import { UsersRound } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/Button";
import { closeDialog } from "../shell/navigation";
import { t } from "../text";
import { asPupil } from "./intents";

function nextPupil(): void {
  closeDialog();
  asPupil({ type: "nextPupil" });
}

export function NextPupil(): JSX.Element {
  return (
    <Button look="quiet" icon={UsersRound} label={t("hand-in-next-pupil")} onPress={nextPupil} />
  );
}
