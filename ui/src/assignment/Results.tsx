import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type AssignmentView, asPupil, type Prediction } from "../host";
import { Button } from "../parts/Button";
import { Refusal } from "../parts/Refusal";
import { Table } from "../parts/Table";
import { Wrapping } from "../parts/Wrapping";
import { focusView } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { number, sentences } from "../text/format";

type Props = { predictions: Prediction[] };

function predict(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
  event.preventDefault();
  const answers = new FormData(event.currentTarget).getAll("answer").map(String);
  asPupil({ type: "predict", answers });
}

function Questions({ predictions }: Props): JSX.Element {
  return (
    <form class="card" onSubmit={predict}>
      <h3>{t("pupil-predict-title")}</h3>
      <p class="muted">{t("pupil-predict-about")}</p>
      {predictions.map(({ discs }, index) => (
        <label key={index} class="field">
          {t("pupil-predict-question", { discs })}
          <input name="answer" type="text" inputMode="numeric" autocomplete="off" maxLength={40} />
        </label>
      ))}
      <Refusal />
      <button type="submit" class="button primary">
        {t("pupil-predict")}
      </button>
    </form>
  );
}

function Answers({ predictions, fresh }: Props & { fresh: boolean }): JSX.Element {
  const lines = predictions.map(({ discs, answers }) => {
    const [answer = 0n, fewest = 0n] = answers?.map(BigInt) ?? [];
    return t("pupil-predicted", { discs, answer, fewest, right: answer === fewest });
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
export function Results({ name, puzzles, predictions }: AssignmentView): JSX.Element {
  useLayoutEffect(focusView, []);
  const isAsking = predictions.some(({ answers }) => !answers);
  const wasAsking = useRef(isAsking).current;
  const columns = (["puzzle", "tries", "best"] as const).map((column) =>
    t("pupil-column", { column }),
  );
  if (puzzles.some(({ par }) => par !== null)) columns.push(t("play-par"));
  return (
    <main class="page pupil">
      <h2 tabIndex={-1}>{t("pupil-results")}</h2>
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
      {isAsking && <Questions predictions={predictions} />}
      {!isAsking && predictions.length > 0 && (
        <Answers predictions={predictions} fresh={wasAsking} />
      )}
      <p class="muted">{t("pupil-finish")}</p>
    </main>
  );
}
