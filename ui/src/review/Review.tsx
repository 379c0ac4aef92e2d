import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { act, type PitfallName, type Reason, type Slip } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { Unanswered } from "../parts/Unanswered";
import { play, showPitfall } from "../shell/navigation";
import { message } from "../speech/narrator";
import { speak } from "../speech/voice";
import { t } from "../text";
import { stacksOf } from "../text/aims";
import { whySlip } from "../text/coach";
import { sentences } from "../text/format";
import { DistanceChart } from "./DistanceChart";
import type { OpenReview } from "./useFindings";
import { costAloud, costMark, cutNote, reviewSummary } from "./words";
import "./Review.css";

const PITFALLS: Partial<Record<Reason["type"], PitfallName>> = {
  opening: "oddEven",
  twiceRunning: "twiceRunning",
  wrongPeg: "wrongPeg",
};

function SlipRow({ slip }: { slip: Slip }): JSX.Element {
  const [id, pitfall] = [`slip-${slip.number}`, PITFALLS[slip.reason.type]];
  const retry = (): void => {
    play({ type: "retry", moves: slip.number - 1 });
    act({ type: "aim", aim: slip.missed });
  };
  return (
    <li>
      <span class="cost" aria-hidden>
        {costMark(slip.cost)}
      </span>
      <p id={id}>
        <b>{t("review-slip", { ...slip.step, number: slip.number })}</b>{" "}
        <span class="unseen">{costAloud(slip.cost)}</span> {whySlip(slip)}
      </p>
      <div class="actions">
        <span aria-hidden>
          <Diagram pegs={stacksOf(slip.missed)} outlined={slip.missed.step.disc} snug />
        </span>
        {pitfall && (
          <Button
            look="link"
            label={t("review-pitfall")}
            aria-describedby={id}
            onPress={() => showPitfall(pitfall)}
          />
        )}
        <Button label={t("review-retry")} aria-describedby={id} onPress={retry} />
      </div>
    </li>
  );
}

function Working(): JSX.Element | null {
  const { review } = view.value;
  // The game drops a review whose search has failed, and says why on a line that the dialog covers.
  if (!review) return message.value?.refusal ? <p class="refusal">{message.value.words}</p> : null;
  return (
    <label class="working">
      {t("review-progress", review)}
      <progress value={review.done} max={review.total} />
    </label>
  );
}

export function Review({ findings, busy, showMore, retry }: OpenReview): JSX.Element {
  const waited = useRef(!findings);
  useEffect(() => {
    if (findings && waited.current) speak(sentences(cutNote(findings), reviewSummary(findings)));
    waited.current &&= !findings;
  }, [findings]);

  // The button that shows the last slips goes with that, so the focus moves on to the first new one.
  const [list, shown] = [useRef<HTMLOListElement>(null), useRef(0)];
  useEffect(() => {
    if (shown.current > 0) list.current?.children[shown.current]?.querySelector("button")?.focus();
    shown.current = findings?.slips.length ?? 0;
  }, [findings?.slips.length]);

  if (retry) return <Unanswered retry={retry} />;
  if (!findings) return <Working />;
  const { slips, slipCount } = findings;
  return (
    <div class="review">
      {findings.cut && <p class="refusal">{cutNote(findings)}</p>}
      {slipCount > 0 && <DistanceChart findings={findings} />}
      <p class="muted">{reviewSummary(findings)}</p>
      {slips.length > 0 && (
        <ol ref={list} class="unbulleted" aria-label={t("review-slips")}>
          {slips.map((slip) => (
            <SlipRow key={slip.number} slip={slip} />
          ))}
        </ol>
      )}
      {slips.length < slipCount && (
        <Button
          label={t("review-more", { hidden: slipCount - slips.length })}
          disabled={busy}
          onPress={showMore}
        />
      )}
    </div>
  );
}
