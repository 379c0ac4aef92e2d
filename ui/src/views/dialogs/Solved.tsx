import type { JSX } from "preact";
import { view } from "../../game";
import type { View } from "../../host";
import { sentences, stopwatch } from "../../text/format";
import { againstPar, assistNote, newBest, nextChapter, outcomeAloud, t } from "../../text/review";
import { closeDialog, go, play } from "../navigation";
import { Button } from "../parts/Button";
import { CopyCode } from "../parts/Copy";
import { Dialog } from "../parts/Dialog";
import { Stars } from "../parts/Stars";
import { Stat } from "../parts/Stat";
import { ReplayButton, Review } from "../review/Review";
import { useFindings } from "../review/useFindings";

function browse(): void {
  closeDialog();
  go("puzzles");
}

/** What to do next, other than the same again. */
function onward({ canAddDisc, discs, next }: View): { label: string; onPress: () => void } {
  if (canAddDisc)
    return {
      label: t("solved-try-discs", { discs: discs + 1 }),
      onPress: () => play({ type: "moreDiscs" }),
    };
  if (next)
    return {
      label: t("solved-next"),
      onPress: () => play({ type: "chooseCode", code: next.code }),
    };
  return { label: t("solved-browse"), onPress: browse };
}

export function Solved(): JSX.Element | null {
  const [{ outcome, code, next }, reviewed] = [view.value, useFindings()];
  if (!outcome || !reviewed) return null;
  const [best, note] = [newBest(outcome), assistNote(outcome)];
  const opens = next?.title.type === "chapter" && next.title.number === 1 && next.title.chapter;
  const idea = opens ? nextChapter(opens) : "";
  return (
    <Dialog
      title={
        outcome.assist === "solver"
          ? t("solved-title-by-solver", outcome)
          : t("solved-title", outcome)
      }
      class="solved"
      description={sentences(outcomeAloud(outcome), idea)}
    >
      <div class="result">
        {outcome.stars > 0 && <Stars count={outcome.stars} />}
        <div>
          <p>{againstPar(outcome)}</p>
          {best && <p class="best">{best}</p>}
          {note && <p class="muted">{note}</p>}
        </div>
        <dl class="stats">
          <Stat label={t("play-time")}>{stopwatch(outcome.timeMs)}</Stat>
        </dl>
      </div>
      {idea && <p class="idea">{idea}</p>}
      <Review {...reviewed} />
      <div class="actions footer">
        <ReplayButton />
        <CopyCode code={code} compact />
        <Button label={t("solved-play-again")} onPress={() => play({ type: "restart" })} />
        <Button look="primary" autofocus {...onward(view.value)} />
      </div>
    </Dialog>
  );
}
