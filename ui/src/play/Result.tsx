import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { UndoControls } from "../board/Controls";
import { takeEnter } from "../board/shortcuts";
import { act, type Further, type Outcome, type PlayView, send } from "../host";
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

type Offer = { label: string; onPress: () => void };
type Props = { play: PlayView; outcome: Outcome; fresh: boolean };

function furtherLabel(further: Further | null): string {
  if (further?.type === "moreDiscs") return t("result-try-discs", further);
  return further?.type === "puzzle" && further.name.title.type === "tower"
    ? t("result-try-rules", { rules: t("rules-name", further.name.variant) })
    : t("result-next");
}

/** `fresh` is whether the game has just been won, and not merely come back to. */
export function Result({ play, outcome, fresh }: Props): JSX.Element {
  const again: Offer = { label: t("result-play-again"), onPress: () => act({ type: "restart" }) };
  const further: Offer = {
    label: furtherLabel(play.further),
    onPress: () => send({ play: { type: "goFurther" } }),
  };
  const [kind, best, next] = [
    kindOf(outcome),
    bettered(outcome),
    play.isMastered ? further : again,
  ];
  const ahead = !play.daily && play.further?.type === "puzzle" && idea(play.further.name);
  useLayoutEffect(() => takeEnter(next.onPress), [play.isMastered]);
  useLayoutEffect(() => {
    const way = t("result-way-on", { input: input.peek(), label: next.label });
    if (fresh) announceOnly(sentences(resultAloud(outcome), ahead, way));
  }, []);
  const button = (offer: Offer): JSX.Element => (
    <Button look={offer === next ? "primary" : "plain"} {...offer} />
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
      {play.daily && <Streak daily={play.daily} />}
      {ahead && <p class="idea">{ahead}</p>}
      <div class="actions">
        {button(again)}
        {play.canReview && <Button label={t("play-review")} onPress={() => review(null)} />}
        {button(further)}
      </div>
      <UndoControls />
    </section>
  );
}
