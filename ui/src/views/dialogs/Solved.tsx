import type { JSX } from "preact";
import { view } from "../../game";
import type { View } from "../../host";
import { text } from "../../text";
import { stopwatch } from "../../text/format";
import { page } from "../../text/puzzles/page";
import { closeDialog, go, play } from "../navigation";
import { Button } from "../parts/Button";
import { CopyCode } from "../parts/Copy";
import { Dialog } from "../parts/Dialog";
import { Stars } from "../parts/Stars";
import { Stat } from "../parts/Stat";
import { ReplayButton, Review } from "../review/Review";
import { useFindings } from "../review/useFindings";

const words = text.solved;

function browse(): void {
  closeDialog();
  go("puzzles");
}

/** What to do next, other than the same again. */
function onward({ canAddDisc, discs, next }: View): { label: string; onPress: () => void } {
  if (canAddDisc)
    return { label: words.tryDiscs(discs + 1), onPress: () => play({ type: "moreDiscs" }) };
  if (next)
    return { label: words.next, onPress: () => play({ type: "chooseCode", code: next.code }) };
  return { label: words.browse, onPress: browse };
}

export default function Solved(): JSX.Element | null {
  const [{ outcome, code, next }, reviewed] = [view.value, useFindings()];
  if (!outcome || !reviewed) return null;
  const [best, note] = [words.best(outcome), words.assist[outcome.assist]];
  const opens = next?.title.type === "chapter" && next.title.number === 1 && next.title.chapter;
  const idea = opens ? page.nextChapter(opens) : "";
  return (
    <Dialog
      title={words.title(outcome)}
      class="solved"
      description={`${words.summary(outcome)} ${idea}`}
    >
      <div class="result">
        {outcome.stars > 0 && <Stars count={outcome.stars} />}
        <div>
          <p>{words.againstPar(outcome)}</p>
          {best && <p class="best">{best}</p>}
          {note && <p class="muted">{note}</p>}
        </div>
        <dl class="stats">
          <Stat label={text.play.time}>{stopwatch(outcome.timeMs)}</Stat>
        </dl>
      </div>
      {idea && <p class="idea">{idea}</p>}
      <Review {...reviewed} />
      <div class="actions footer">
        <ReplayButton />
        <CopyCode code={code} compact />
        <Button label={words.playAgain} onPress={() => play({ type: "restart" })} />
        <Button look="primary" autofocus {...onward(view.value)} />
      </div>
    </Dialog>
  );
}
