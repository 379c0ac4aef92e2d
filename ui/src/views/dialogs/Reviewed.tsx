import type { JSX } from "preact";
import { text } from "../../text";
import { CopyCode } from "../parts/Copy";
import { Dialog } from "../parts/Dialog";
import { ReplayButton, Review } from "../review/Review";
import { useFindings } from "../review/useFindings";

/** The review of a stored game, or of one that has been replayed. */
export default function Reviewed(): JSX.Element | null {
  const reviewed = useFindings();
  if (!reviewed) return null;
  const [{ findings }, words] = [reviewed, text.review];
  const heading = findings && words.heading(text.puzzles.name(findings.puzzle), findings);
  return (
    <Dialog
      title={words.title}
      class="reviewed"
      description={findings ? `${heading} ${words.summary(findings)}` : words.working}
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
