import { UsersRound } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/Button";
import { closeDialog } from "../shell/navigation";
import { t } from "../text";
import { asPupil } from "./intents";
import { lms } from "./lms";

function nextPupil(): void {
  closeDialog();
  asPupil({ type: "nextPupil" });
}

export function NextPupil(): JSX.Element | null {
  // The LMS has said who the pupil is.
  if (lms) return null;
  return (
    <Button look="quiet" icon={UsersRound} label={t("hand-in-next-pupil")} onPress={nextPupil} />
  );
}
