import { ChevronLeft, ChevronRight, ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Controls, PlaybackControls } from "../board/Controls";
import { GoalCard } from "../board/GoalCard";
import { LiveBoard } from "../board/LiveBoard";
import { MessageLine } from "../board/MessageLine";
import { Stage } from "../board/Stage";
import { takeEnter } from "../board/shortcuts";
import { TopBar } from "../board/TopBar";
import { TypedMove } from "../board/TypedMove";
import type { AssignmentView, Outcome } from "../host";
import { board, view } from "../host/game";
import { Button } from "../parts/Button";
import { roomy } from "../shell/appearance";
import { rescueFocus } from "../speech/focus";
import { announceOnly, narrateWith } from "../speech/narrator";
import { t } from "../text";
import { stopwatch } from "../text/time";
import { asPupil } from "./intents";
import { NextPupil } from "./NextPupil";
import { arrival, assignmentNarration, placeOf } from "./narration";
import { Pattern } from "./Pattern";
import "./Exercise.css";

const goTo = (index: number) => (): void => asPupil({ type: "goTo", index });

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

/** Where room is short, “Next puzzle” leaves the row of controls to a hint that may be wanted. */
function isNextInBar({ conditions }: AssignmentView): boolean {
  return !roomy.value && conditions.help && !board.value.outcome;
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
        {placeOf(assignment)} <small dir="auto">{name}</small>
        <progress
          value={puzzles.filter(({ best }) => best !== null).length}
          max={puzzles.length}
          aria-hidden
        />
      </h2>
      {isNextInBar(assignment) && (
        <Button look="icon" icon={ChevronRight} label={t("pupil-next")} onPress={goTo(at + 1)} />
      )}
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
  useLayoutEffect(() => {
    announceOnly(arrival(assignment));
    return narrateWith("assignment", assignmentNarration);
  }, []);
  const [{ at, puzzles, predictions }, { outcome }] = [assignment, board.value];
  const nextInBar = isNextInBar(assignment);
  useLayoutEffect(rescueFocus, [nextInBar]);
  const showsPattern = predictions.length > 0 && puzzles.length <= 8;
  return (
    <Stage class="exercise">
      <TopBar subject={<Place {...assignment} />}>
        <NextPupil />
      </TopBar>
      {showsPattern && view.value.title.type === "tower" ? (
        <Pattern {...assignment} />
      ) : (
        <GoalCard />
      )}
      <LiveBoard />
      {outcome ? <Solved outcome={outcome} at={at} /> : <MessageLine />}
      <PlaybackControls />
      <Controls>
        {!nextInBar && (
          <>
            <Button
              look={outcome ? "primary" : "plain"}
              label={t("pupil-next")}
              onPress={goTo(at + 1)}
            />
            {roomy.value && <TypedMove />}
          </>
        )}
      </Controls>
    </Stage>
  );
}
