import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { view } from "../../game";
import type { PitfallName, Reason, Slip } from "../../host";
import { speak } from "../../speech/voice";
import { text } from "../../text";
import { play, showPitfall } from "../navigation";
import { Button } from "../parts/Button";
import { DistanceChart } from "./DistanceChart";
import type { OpenReview } from "./useFindings";
import "../../styles/review.css";

const words = text.review;

const PITFALLS: Partial<Record<Reason["type"], PitfallName>> = {
  opening: "oddEven",
  twiceRunning: "twiceRunning",
  wrongPeg: "wrongPeg",
};

function SlipRow({ slip }: { slip: Slip }): JSX.Element {
  const [id, pitfall] = [`slip-${slip.number}`, PITFALLS[slip.reason.type]];
  return (
    <li>
      <span class="cost" aria-hidden>
        {words.cost(slip.cost)}
      </span>
      <p id={id}>
        <b>{words.move(slip)}</b> <span class="unseen">{words.price(slip)}</span> {words.why(slip)}
      </p>
      <div class="actions">
        {pitfall && (
          <Button
            look="link"
            label={words.pitfall}
            aria-describedby={id}
            onPress={() => showPitfall(pitfall)}
          />
        )}
        <Button
          label={words.retry}
          aria-describedby={id}
          onPress={() => play({ type: "retry", moves: slip.number - 1 })}
        />
      </div>
    </li>
  );
}

function Working(): JSX.Element | null {
  const { review } = view.value;
  if (!review) return null;
  return (
    <label class="working">
      {words.progress(review)}
      <progress value={review.done} max={review.total} />
    </label>
  );
}

export function Review({ findings, busy, showMore }: OpenReview): JSX.Element {
  const waited = useRef(!findings);
  useEffect(() => {
    if (findings && waited.current) speak(words.summary(findings));
    waited.current &&= !findings;
  }, [findings]);

  // The button that shows the last slips goes with that, so the focus moves on to the first new one.
  const [list, shown] = [useRef<HTMLOListElement>(null), useRef(0)];
  useEffect(() => {
    if (shown.current > 0) list.current?.children[shown.current]?.querySelector("button")?.focus();
    shown.current = findings?.slips.length ?? 0;
  }, [findings?.slips.length]);

  if (!findings) return <Working />;
  const { slips, slipCount } = findings;
  return (
    <div class="review">
      <DistanceChart findings={findings} />
      <p class="muted">{words.summary(findings)}</p>
      {slips.length > 0 && (
        <ol ref={list} aria-label={words.slips}>
          {slips.map((slip) => (
            <SlipRow key={slip.number} slip={slip} />
          ))}
        </ol>
      )}
      {slips.length < slipCount && (
        <Button label={words.more(slipCount - slips.length)} disabled={busy} onPress={showMore} />
      )}
    </div>
  );
}

export function ReplayButton({ primary }: { primary?: boolean }): JSX.Element {
  return (
    <Button
      look={primary ? "primary" : "compact"}
      icon={Play}
      label={words.replay}
      onPress={() => play({ type: "replay" })}
    />
  );
}
