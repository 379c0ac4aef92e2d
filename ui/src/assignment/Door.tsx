import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type AssignmentView, wellFormed } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { Refusal } from "../parts/Refusal";
import { useAnswer } from "../parts/useAnswer";
import { speak } from "../speech/voice";
import { IS_WEBKITGTK } from "../speech/webkitgtk";
import { asSentence, list, t } from "../text";
import { sentences } from "../text/format";
import { assignmentName, restrictions } from "../text/names";
import { asPupil } from "./intents";

/** Asks who is to do the assignment. */
export function Door(assignment: AssignmentView): JSX.Element {
  const { link, conditions, puzzles, exercises } = assignment;
  const field = useRef<HTMLInputElement>(null);
  const about = list([
    ...(puzzles.length > 0 ? [t("pupil-puzzles", { puzzles: puzzles.length })] : []),
    ...(exercises.length > 0 ? [t("pupil-exercises", { exercises: exercises.length })] : []),
    ...restrictions(conditions),
  ]);
  useLayoutEffect(() => {
    field.current?.focus();
    // Orca often says nothing of a field that takes the focus from a control that has vanished.
    const labels = [assignmentName(assignment), about, t("pupil-name")];
    if (IS_WEBKITGTK) speak(sentences(...labels.map(asSentence)));
  }, []);
  const { answer } = useAnswer({ assignment: { type: "works" } }, view.value.revisions.works);
  const earlier = answer?.works.filter((work) => work.link === link).reverse() ?? [];
  const begin = (event: Event): void => {
    event.preventDefault();
    asPupil({ type: "begin", name: wellFormed(field.current?.value ?? "") });
  };
  return (
    <main class="page pupil">
      <hgroup id="assignment-about">
        <h2 tabIndex={-1}>
          <bdi>{assignmentName(assignment)}</bdi>
        </h2>
        <p class="muted">{about}</p>
      </hgroup>
      <form class="card" onSubmit={begin}>
        <label class="field">
          {t("pupil-name")}
          <input
            ref={field}
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            aria-describedby="assignment-about name-about"
          />
        </label>
        <small id="name-about">{t("pupil-name-about")}</small>
        <Refusal />
        <button type="submit" class="button primary">
          {t("pupil-begin")}
        </button>
      </form>
      {earlier.length > 0 && (
        <section>
          <h3>{t("pupil-earlier")}</h3>
          <div class="actions">
            {earlier.map(({ id, name }) => (
              <Button
                key={id}
                label={t("pupil-resume", { name })}
                onPress={() => asPupil({ type: "resume", id })}
              />
            ))}
          </div>
        </section>
      )}
    </main>
  );
}
