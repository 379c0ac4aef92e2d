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
import { type AssignmentView, act, type Outcome } from "../host";
import { board, view } from "../host/game";
import { Button } from "../parts/Button";
import { roomy } from "../shell/appearance";
import { rescueFocus } from "../speech/focus";
import { announceOnly, narrateWith } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { stopwatch } from "../text/time";
import { goTo } from "./intents";
import { NextPupil } from "./NextPupil";
import { arrival, assignmentNarration, canBeShorter } from "./narration";
import { Pattern } from "./Pattern";
import { Place } from "./Place";
import "./Puzzle.css";

function Solved({ outcome, ...assignment }: AssignmentView & { outcome: Outcome }): JSX.Element {
  const { at } = assignment;
  useLayoutEffect(() => takeEnter(goTo(at + 1)), [at]);
  const solved = t("result-solved", { ...outcome, time: stopwatch(outcome.timeMs) });
  return (
    <div class="news">
      <p class="message solved">
        {sentences(solved, canBeShorter(assignment, outcome) && t("pupil-fewer"))}
      </p>
      {canBeShorter(assignment, outcome) && (
        <Button look="primary" label={t("pupil-try-again")} onPress={tryAgain} />
      )}
    </div>
  );
}

const tryAgain = (): void => act({ type: "restart" });

export function Puzzle(assignment: AssignmentView): JSX.Element {
  useLayoutEffect(() => {
    announceOnly(arrival(assignment));
    return narrateWith("assignment", assignmentNarration);
  }, []);
  const [{ at, puzzles, predictions }, { outcome }] = [assignment, board.value];
  // Where room is short, “Next puzzle” leaves the row of controls to a hint that may be wanted.
  const nextInBar = !roomy.value && assignment.conditions.help && !outcome;
  useLayoutEffect(rescueFocus, [nextInBar]);
  const showsPattern = predictions.length > 0 && puzzles.length <= 8;
  return (
    <Stage class="pupil-puzzle">
      <TopBar subject={<Place {...assignment} next={nextInBar ? t("pupil-next") : undefined} />}>
        <NextPupil />
      </TopBar>
      {showsPattern && view.value.title.type === "tower" ? (
        <Pattern {...assignment} />
      ) : (
        <GoalCard />
      )}
      <LiveBoard />
      {outcome ? <Solved {...assignment} outcome={outcome} /> : <MessageLine />}
      <PlaybackControls />
      <Controls>
        {!nextInBar && (
          <>
            <Button
              look={outcome && !canBeShorter(assignment, outcome) ? "primary" : "plain"}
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
