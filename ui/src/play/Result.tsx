import { signal } from "@preact/signals";
import { Timer, Trophy } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { UndoControls } from "../board/Controls";
import { takeEnter } from "../board/shortcuts";
import { act, type Further, type Outcome, type PlayView, send } from "../host";
import { recall, remember } from "../host/memory";
import { Button } from "../parts/Button";
import { Stars } from "../parts/Stars";
import { Streak } from "../puzzles/Streak";
import { input } from "../shell/appearance";
import { lazy } from "../shell/lazy";
import { review } from "../shell/navigation";
import { announceOnly } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { bettered, idea, kindOf, resultAloud, summary } from "./words";
import "./Result.css";

type Offer = { label: string; onPress: () => void };
type Props = { play: PlayView; outcome: Outcome; fresh: boolean };

const Pace = lazy(() => import("./Pace"), Fragment);

const PACE_KEY = "tower-of-hanoi pace";

/** Whoever has asked for the pace has it after every game. */
const showsPace = signal(recall(PACE_KEY) !== null);

function togglePace(): void {
  showsPace.value = !showsPace.value;
  remember(PACE_KEY, showsPace.value ? "open" : null);
}

function furtherLabel(further: Further | null): string {
  return further?.type === "moreDiscs" ? t("result-try-discs", further) : t("result-next");
}

/** `fresh` is whether the game has just been won, and not merely come back to. */
export function Result({ play, outcome, fresh }: Props): JSX.Element {
  const again: Offer = { label: t("result-play-again"), onPress: () => act({ type: "restart" }) };
  const further: Offer = {
    label: furtherLabel(play.further),
    onPress: () => send({ play: { type: "goFurther" } }),
  };
  const [kind, best, next] = [kindOf(outcome), bettered(outcome), play.goesOn ? further : again];
  const isOwn = outcome.assist === "none";
  const uncounted = play.daily?.result === null && t("result-uncounted");
  const ahead = !play.daily && play.further?.type === "puzzle" && idea(play.further.name);
  useLayoutEffect(() => takeEnter(next.onPress), [play.goesOn]);
  useLayoutEffect(() => {
    const way = t("result-way-on", { input: input.peek(), label: next.label });
    if (fresh) announceOnly(sentences(resultAloud(outcome), uncounted, ahead, way));
  }, []);
  const button = (offer: Offer): JSX.Element => (
    <Button look={offer === next ? "primary" : "plain"} {...offer} />
  );
  return (
    <section class={fresh ? "result fresh" : "result"} aria-labelledby="result-title">
      <header>
        {isOwn && <Stars count={outcome.stars} />}
        <h3 id="result-title">{t("result-title", { kind })}</h3>
      </header>
      <p class="summary">{summary(outcome)}</p>
      {best && (
        <p class="bettered">
          <Trophy aria-hidden /> {best}
        </p>
      )}
      {play.daily?.result && <Streak daily={play.daily} />}
      {uncounted && <p class="uncounted">{uncounted}</p>}
      {ahead && <p class="idea">{ahead}</p>}
      <div class="actions">
        {button(again)}
        {play.canReview && <Button label={t("play-review")} onPress={() => review(null)} />}
        {button(further)}
      </div>
      <div class="extras">
        <UndoControls />
        {isOwn && (
          <Button
            look="bare"
            icon={Timer}
            label={t("pace-title")}
            aria-expanded={showsPace.value}
            onPress={togglePace}
          />
        )}
      </div>
      {isOwn && showsPace.value && <Pace />}
    </section>
  );
}
