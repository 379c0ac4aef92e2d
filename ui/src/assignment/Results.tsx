import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type AssignmentView, type Prediction, wellFormed } from "../host";
import { Button } from "../parts/Button";
import { Table } from "../parts/Table";
import { Wrapping } from "../parts/Wrapping";
import { focusView } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { number, sentences } from "../text/format";
import { asPupil } from "./intents";
import { NextPupil } from "./NextPupil";

type Props = { predictions: Prediction[] };
/** The answers that are typed and not yet given, and why the game would not take them. */
type Form = { typed: string[]; fault?: string; onType: (typed: string[]) => void };

function Questions({ predictions, typed, fault, onType }: Props & Form): JSX.Element {
  const predict = (event: Event): void => {
    event.preventDefault();
    asPupil({ type: "predict", answers: typed });
  };
  const refused = useRef<HTMLParagraphElement>(null);
  // Hand in can be pressed from anywhere on the page.
  useLayoutEffect(() => void refused.current?.scrollIntoView({ block: "center" }), [fault]);
  return (
    <form class="card" onSubmit={predict}>
      <h3>{t("pupil-predict-title")}</h3>
      <p class="muted">{t("pupil-predict-about")}</p>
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
            onInput={({ currentTarget: { value } }) =>
              onType(typed.map((text, at) => (at === index ? wellFormed(value) : text)))
            }
          />
        </label>
      ))}
      {fault && (
        <p ref={refused} class="refusal">
          {fault}
        </p>
      )}
      <button type="submit" class="button primary">
        {t("pupil-predict")}
      </button>
    </form>
  );
}

function Answers({ predictions, fresh }: Props & { fresh: boolean }): JSX.Element {
  const lines = predictions.map(({ discs, answers, isRight }) => {
    const [answer = 0n, fewest = 0n] = answers?.map(BigInt) ?? [];
    return t("pupil-predicted", { discs, answer, fewest, right: isRight });
  });
  useLayoutEffect(() => {
    if (fresh) speak(sentences(...lines, t("pupil-pattern")));
  }, []);
  return (
    <div class="card">
      {[...lines, t("pupil-pattern")].map((line) => (
        <p key={line}>
          <Wrapping text={line} />
        </p>
      ))}
    </div>
  );
}

/** The pupil's own table, after the last puzzle. */
export function Results({
  name,
  puzzles,
  predictions,
  form,
}: AssignmentView & { form: Form }): JSX.Element {
  useLayoutEffect(focusView, []);
  const isAsking = predictions.some(({ answers }) => !answers);
  const wasAsking = useRef(isAsking).current;
  const columns = (["puzzle", "tries", "best"] as const).map((column) =>
    t("pupil-column", { column }),
  );
  if (puzzles.some(({ par }) => par !== null)) columns.push(t("play-par"));
  return (
    <main class="page pupil">
      <div class="actions pupil-heading">
        <h2 tabIndex={-1}>{t("pupil-results")}</h2>
        <NextPupil />
      </div>
      <Table caption={t("pupil-results-of", { name: name ?? "" })} columns={columns}>
        {puzzles.map(({ discs, tries, best, par }, index) => (
          <tr key={index}>
            <th scope="row">
              <Button
                look="link"
                label={
                  predictions.length > 0
                    ? t("disc-count", { discs })
                    : t("pupil-puzzle", { number: index + 1 })
                }
                onPress={() => asPupil({ type: "goTo", index })}
              />
            </th>
            <td>{number(tries)}</td>
            <td>{best === null ? <small>{t("pupil-unsolved")}</small> : <b>{number(best)}</b>}</td>
            {par !== null && <td>{number(par)}</td>}
          </tr>
        ))}
      </Table>
      {isAsking && <Questions predictions={predictions} {...form} />}
      {!isAsking && predictions.length > 0 && (
        <Answers predictions={predictions} fresh={wasAsking} />
      )}
      <p class="muted">{t("pupil-finish")}</p>
    </main>
  );
}
