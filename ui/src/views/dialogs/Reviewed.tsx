import type { JSX } from "preact";
import { t } from "../../text";
import { sentences } from "../../text/format";
import { puzzleName } from "../../text/names";
import { cutNote, reviewSummary } from "../../text/review";
import { CopyCode } from "../parts/Copy";
import { Dialog } from "../parts/Dialog";
import { ReplayButton, Review } from "../review/Review";
import { useFindings } from "../review/useFindings";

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
        <ReplayButton primary />
      </div>
    </Dialog>
  );
}
