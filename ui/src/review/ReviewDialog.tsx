import type { JSX } from "preact";
import { CopyCode } from "../parts/Copy";
import { Dialog } from "../shell/Dialog";
import { t } from "../text";
import { sentences } from "../text/format";
import { puzzleName } from "../text/names";
import { ReplayButton, Review } from "./Review";
import { useFindings } from "./useFindings";
import { cutNote, reviewSummary } from "./words";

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
