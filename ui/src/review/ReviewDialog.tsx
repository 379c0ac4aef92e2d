import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/Button";
import { CopyCode } from "../parts/Copy";
import { Dialog } from "../shell/Dialog";
import { play } from "../shell/navigation";
import { t } from "../text";
import { sentences } from "../text/format";
import { puzzleName } from "../text/names";
import { Review } from "./Review";
import { useFindings } from "./useFindings";
import { cutNote, reviewSummary } from "./words";
import "./ReviewDialog.css";

/** The review of a game that is finished, stored or replayed. */
export default function Reviewed(): JSX.Element | null {
  const reviewed = useFindings();
  if (!reviewed) return null;
  const { findings } = reviewed;
  const heading =
    findings && t("review-heading", { ...findings, name: puzzleName(findings.puzzle) });
  return (
    <Dialog
      title={t("review-title")}
      class="reviewed"
      description={
        findings
          ? sentences(heading, cutNote(findings), reviewSummary(findings))
          : t("event-reviewing")
      }
    >
      {heading && <p class="muted">{heading}</p>}
      <Review {...reviewed} />
      <div class="actions footer">
        {findings && <CopyCode code={findings.puzzle.code} />}
        <Button
          look="primary"
          icon={Play}
          label={t("review-replay")}
          onPress={() => play({ type: "replay" })}
        />
      </div>
    </Dialog>
  );
}
