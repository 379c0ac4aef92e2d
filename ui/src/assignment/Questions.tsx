/** What a pupil is asked after the last puzzle, and what they are then told. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type AssignmentView, LONGEST_RULE, type Prediction, wellFormed } from "../host";
import { useEvents } from "../parts/useEvents";
import { Wrapping } from "../parts/Wrapping";
import { speak } from "../speech/voice";
import { t } from "../text";
import { sentences } from "../text/format";
import { asPupil } from "./intents";

/** The answers that are typed and not yet given, and why the game would not take them. */
export type Form = { typed: string[]; fault?: string; onType: (typed: string[]) => void };

/** It keeps what is typed, since the game's copy is trimmed and a little behind. */
function Rule({ rule }: { rule: string }): JSX.Element {
  const [typed, setTyped] = useState(rule);
  return (
    <label class="field">
      {t("pupil-rule")}
      <textarea
        name="rule"
        rows={3}
        dir="auto"
        maxLength={LONGEST_RULE}
        value={typed}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          asPupil({ type: "rule", words: wellFormed(value) });
        }}
      />
    </label>
  );
}

function Guesses({
  predictions,
  conditions,
  typed,
  fault,
  onType,
}: AssignmentView & Form): JSX.Element {
  const [isJustGiven, setJustGiven] = useState(false);
  const waiting = conditions.reveal ? t("pupil-solve-first") : t("pupil-teacher-reveals");
  useEvents((event) => {
    if (event.type !== "predicted") return;
    setJustGiven(true);
    speak(waiting);
  });
  const type = (index: number, value: string): void => {
    setJustGiven(false);
    onType(typed.map((text, at) => (at === index ? wellFormed(value) : text)));
  };
  const predict = (event: Event): void => {
    event.preventDefault();
    asPupil({ type: "predict", answers: typed });
  };
  const news = useRef<HTMLParagraphElement>(null);
  // Hand in can be pressed from anywhere on the page.
  useLayoutEffect(
    () => void news.current?.scrollIntoView({ block: "center" }),
    [fault, isJustGiven],
  );
  return (
    <form onSubmit={predict}>
      {predictions.map(({ discs }, index) => (
        <label key={index} class="field">
          {t("pupil-predict-question", { discs })}
          <input
            name="answer"
            type="text"
            inputMode="numeric"
            autocomplete="off"
            maxLength={40}
            value={typed[index]}
            onInput={({ currentTarget }) => type(index, currentTarget.value)}
          />
        </label>
      ))}
      {(fault || isJustGiven) && (
        <p ref={news} class={fault ? "refusal" : "outcome"}>
          {fault ?? waiting}
        </p>
      )}
      <button type="submit" class="button primary">
        {conditions.reveal ? t("pupil-predict") : t("pupil-predict-keep")}
      </button>
    </form>
  );
}

function Answers({
  predictions,
  isFresh,
}: {
  predictions: Prediction[];
  isFresh: boolean;
}): JSX.Element {
  const lines = predictions.map(({ discs, answer, fewest, isRight: right }) =>
    t("pupil-predicted", {
      discs,
      answer: BigInt(answer ?? 0),
      fewest: BigInt(fewest ?? 0),
      right,
    }),
  );
  useLayoutEffect(() => {
    if (isFresh) speak(sentences(...lines, t("pupil-pattern")));
  }, []);
  return (
    <>
      {[...lines, t("pupil-pattern")].map((line) => (
        <p key={line}>
          <Wrapping text={line} />
        </p>
      ))}
    </>
  );
}

export function Questions(props: AssignmentView & Form): JSX.Element | null {
  const { predictions, rule, conditions, puzzles } = props;
  const isAsking = predictions.some(({ fewest }) => fewest === null);
  const wasAsking = useRef(isAsking).current;
  if (predictions.length === 0 && rule === null) return null;
  const isFinal = isAsking && conditions.reveal && puzzles.every(({ best }) => best !== null);
  return (
    <section class="card">
      <h3>{t("pupil-predict-title")}</h3>
      {(isAsking || rule !== null) && (
        <p class="muted">
          {sentences(t("pupil-predict-about"), isFinal && t("pupil-predict-once"))}
        </p>
      )}
      {rule !== null && <Rule rule={rule} />}
      {isAsking && <Guesses {...props} />}
      {!isAsking && predictions.length > 0 && (
        <Answers predictions={predictions} isFresh={wasAsking} />
      )}
    </section>
  );
}
