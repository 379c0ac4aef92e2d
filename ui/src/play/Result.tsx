import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { UndoControls } from "../board/Controls";
import { takeEnter } from "../board/shortcuts";
import { type Intent, type Outcome, send, type View } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { Stars } from "../parts/Stars";
import { Streak } from "../puzzles/Streak";
import { input } from "../shell/appearance";
import { review } from "../shell/navigation";
import { announceOnly } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { bettered, idea, kindOf, resultAloud, summary } from "./words";
import "./Result.css";

type Offer = { label: string; intent: Intent };

const again = (): Offer => ({ label: t("result-play-again"), intent: { type: "restart" } });

function further({ canAddDisc, discs, suggestion }: View): Offer {
  if (canAddDisc)
    return { label: t("result-try-discs", { discs: discs + 1 }), intent: { type: "moreDiscs" } };
  if (!suggestion)
    return { label: t("result-next"), intent: { type: "chooseRandom", difficulty: "hard" } };
  const rules = suggestion.title.type === "tower" && t("rules-name", suggestion.variant);
  const label = rules ? t("result-try-rules", { rules }) : t("result-next");
  return { label, intent: { type: "chooseCode", code: suggestion.code } };
}

/** A perfect game if this one was not, and then something new. */
function nextThing(game: View): Offer {
  return game.outcome && kindOf(game.outcome) === "perfect" ? further(game) : again();
}

/** `fresh` is whether the game has just been won, and not merely come back to. */
export function Result({ outcome, fresh }: { outcome: Outcome; fresh: boolean }): JSX.Element {
  const game = view.value;
  const [kind, best, next] = [kindOf(outcome), bettered(outcome), nextThing(game)];
  const ahead = game.canAddDisc || game.daily ? undefined : idea(game.suggestion);
  useLayoutEffect(() => takeEnter(() => send(nextThing(view.peek()).intent)), []);
  useLayoutEffect(() => {
    const way = t("result-way-on", { input: input.peek(), label: next.label });
    if (fresh) announceOnly(sentences(resultAloud(outcome), ahead, way));
  }, []);
  const offer = ({ label, intent }: Offer): JSX.Element => (
    <Button
      look={label === next.label ? "primary" : "plain"}
      label={label}
      onPress={() => send(intent)}
    />
  );
  return (
    <section class={fresh ? "result fresh" : "result"} aria-labelledby="result-title">
      <header>
        {outcome.assist === "none" && <Stars count={outcome.stars} />}
        <h3 id="result-title">{t("result-title", { kind })}</h3>
      </header>
      <p class="summary">{summary(outcome)}</p>
      {best && (
        <p class="bettered">
          <Trophy aria-hidden /> {best}
        </p>
      )}
      {game.daily && <Streak daily={game.daily} />}
      {ahead && <p class="idea">{ahead}</p>}
      <div class="actions">
        {offer(again())}
        {game.canReview && <Button label={t("play-review")} onPress={() => review(null)} />}
        {offer(further(game))}
      </div>
      <UndoControls />
    </section>
  );
}
