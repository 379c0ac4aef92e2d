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
import type { AssignmentView, Outcome } from "../host";
import { board, view } from "../host/game";
import { Button } from "../parts/Button";
import { layout } from "../shell/appearance";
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
  const [{ at, puzzles, conditions, predictions }, { outcome }] = [assignment, board.value];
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
