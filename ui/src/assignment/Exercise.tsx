import { ChevronLeft, ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AutoSolve, HintControls, PlaybackControls, UndoControls } from "../board/Controls";
import { GoalCard } from "../board/GoalCard";
import { LiveBoard } from "../board/LiveBoard";
import { MessageLine } from "../board/MessageLine";
import { Stage } from "../board/Stage";
import { takeEnter } from "../board/shortcuts";
import { TopBar } from "../board/TopBar";
import { TypedMove } from "../board/TypedMove";
import { reportVisibility } from "../board/visibility";
import { type AssignmentView, asPupil, type Outcome } from "../host";
import { onFrame, view } from "../host/game";
import { Button } from "../parts/Button";
import { input, layout } from "../shell/appearance";
import { announceOnly, message } from "../speech/narrator";
import { asSentence, t } from "../text";
import { number, sentences } from "../text/format";
import { duration, stopwatch } from "../text/time";

const goTo = (index: number) => (): void => asPupil({ type: "goTo", index });

const place = ({ at, puzzles }: AssignmentView): string =>
  t("pupil-place", { number: at + 1, puzzles: puzzles.length });

/** Says which puzzle each is as it comes, and how it was solved. */
function narrate(): () => void {
  const arrive = (assignment: AssignmentView): void =>
    announceOnly(sentences(asSentence(place(assignment)), message.peek()?.words));
  const { assignment } = view.peek();
  if (assignment) arrive(assignment);
  return onFrame(({ events, view: { assignment, outcome } }) => {
    const last = events.at(-1)?.type;
    if (assignment && (last === "started" || last === "restored")) arrive(assignment);
    if (!outcome || last !== "solved") return;
    const solved = t("result-solved", { ...outcome, time: duration(outcome.timeMs) });
    const wayOn = t("result-way-on", { input: input.peek(), label: t("pupil-next") });
    announceOnly(sentences(solved, wayOn));
  });
}

/** The table in which the pupil is to find the pattern. */
function Pattern({ puzzles }: AssignmentView): JSX.Element {
  const cells = puzzles.map(({ discs, best }, key) => ({ key, discs, best }));
  return (
    <table class="pattern">
      <tbody>
        <tr>
          <th scope="row">{t("pupil-column", { column: "discs" })}</th>
          {cells.map(({ key, discs }) => (
            <td key={key}>{number(discs)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("pupil-column", { column: "best" })}</th>
          {cells.map(({ key, best }) => (
            <td key={key}>{best === null ? "–" : number(best)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Solved({ outcome, at }: { outcome: Outcome; at: number }): JSX.Element {
  useLayoutEffect(() => takeEnter(goTo(at + 1)), [at]);
  return (
    <div class="news">
      <p class="message solved">
        {t("result-solved", { ...outcome, time: stopwatch(outcome.timeMs) })}
      </p>
    </div>
  );
}

function Place(assignment: AssignmentView): JSX.Element {
  const { at, puzzles, name } = assignment;
  return (
    <>
      <Button
        look="icon"
        icon={ChevronLeft}
        label={t("pupil-previous")}
        disabled={at === 0}
        onPress={goTo(at - 1)}
      />
      <h2>
        {place(assignment)} <small dir="auto">{name}</small>
        <progress
          value={puzzles.filter(({ best }) => best !== null).length}
          max={puzzles.length}
          aria-hidden
        />
      </h2>
      <Button
        look="icon"
        icon={ListChecks}
        label={t("pupil-results")}
        onPress={goTo(puzzles.length)}
      />
    </>
  );
}

export function Exercise(assignment: AssignmentView): JSX.Element {
  useLayoutEffect(reportVisibility, []);
  useLayoutEffect(narrate, []);
  const [{ at, puzzles, conditions, predictions }, { outcome }] = [assignment, view.value];
  const showsPattern = predictions.length > 0 && puzzles.length <= 8;
  return (
    <Stage class="exercise">
      <TopBar subject={<Place {...assignment} />} />
      {showsPattern && view.value.title.type === "tower" ? (
        <Pattern {...assignment} />
      ) : (
        <GoalCard />
      )}
      <LiveBoard />
      {outcome ? <Solved outcome={outcome} at={at} /> : <MessageLine />}
      <PlaybackControls />
      <div class="controls">
        <UndoControls />
        <Button
          look={outcome ? "primary" : "plain"}
          label={t("pupil-next")}
          onPress={goTo(at + 1)}
        />
        {conditions.help && <HintControls>{conditions.par && <AutoSolve />}</HintControls>}
        {layout.value === "wide" && <TypedMove />}
      </div>
    </Stage>
  );
}
