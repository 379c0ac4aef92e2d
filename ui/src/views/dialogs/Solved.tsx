import type { JSX } from "preact";
import { view } from "../../game";
import { type Intent, send } from "../../host";
import { text } from "../../text";
import { number, stopwatch } from "../../text/format";
import { closeDialog } from "../navigation";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Stars } from "../parts/Stars";
import { Stat } from "../parts/Stat";

function leaveFor(intent: Intent): void {
  closeDialog();
  send(intent);
}

export function Solved(): JSX.Element | null {
  const { outcome, discs, canAddDisc } = view.value;
  if (!outcome) return null;
  const [best, note] = [text.solved.best(outcome), text.solved.assist[outcome.assist]];
  return (
    <Dialog
      title={text.solved.title(outcome)}
      class="solved"
      description={text.solved.summary(outcome)}
    >
      <div class="result">
        {outcome.stars > 0 && <Stars count={outcome.stars} />}
        <p>{text.solved.againstPar(outcome)}</p>
        <dl class="stats">
          <Stat label={text.play.moves}>{number(outcome.moves)}</Stat>
          <Stat label={text.play.par}>{number(outcome.par)}</Stat>
          <Stat label={text.play.time}>{stopwatch(outcome.timeMs)}</Stat>
        </dl>
        {best && <p class="best">{best}</p>}
        {note && <p class="muted">{note}</p>}
      </div>
      <div class="actions">
        <Button
          label={text.solved.playAgain}
          autofocus={!canAddDisc}
          onPress={() => leaveFor({ type: "restart" })}
        />
        {canAddDisc && (
          <Button
            look="primary"
            label={text.solved.tryDiscs(discs + 1)}
            autofocus
            onPress={() => leaveFor({ type: "moreDiscs" })}
          />
        )}
      </div>
    </Dialog>
  );
}
