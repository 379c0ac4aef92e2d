import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { act, type LessonView, send } from "../host";
import { board, modeOf, onFrame } from "../host/game";
import { Button } from "../parts/Button";
import { focusView } from "../speech/focus";
import { say } from "../speech/narrator";
import { t } from "../text";
import { sentences } from "../text/format";
import { clue } from "./words";
import "./Transport.css";

type Props = { lesson: LessonView };

function beginPredicting(): void {
  focusView();
  const stop = onFrame(({ view }) => {
    const lesson = modeOf(view, "lesson");
    if (lesson && !lesson.score) return;
    stop();
    if (lesson) say(sentences(t("predict-how"), clue(lesson)));
  });
  send({ lesson: { type: "predict", on: true } });
}

export function Predict({ lesson: { score, made, total } }: Props): JSX.Element {
  return (
    <Button
      label={t("predict")}
      aria-label={t("predict-name")}
      aria-pressed={score !== null}
      disabled={!score && made === total}
      onPress={score ? () => send({ lesson: { type: "predict", on: false } }) : beginPredicting}
    />
  );
}

/** The buttons that step and run, and whatever else shares their row. */
export function Transport(props: Props & { children: ComponentChildren }): JSX.Element {
  const playing = board.value.playback === "playing";
  return (
    <div class="transport toolbar">
      <Button
        look="icon"
        icon={StepBack}
        label={t("playback-step-back")}
        onPress={() => act({ type: "stepBack" })}
      />
      <Button
        look="primary"
        icon={playing ? Pause : Play}
        label={playing ? t("play-auto-solve", { playback: "playing" }) : t("lesson-run")}
        onPress={() => act({ type: "playPause" })}
      />
      <Button
        look="icon"
        icon={StepForward}
        label={t("playback-step-forward")}
        disabled={props.lesson.over}
        onPress={() => act({ type: "stepForward" })}
      />
      {props.children}
    </div>
  );
}
