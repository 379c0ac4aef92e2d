import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { type LessonView, send, study } from "../../host";
import { t } from "../../text/learn";
import { placeIn } from "../../text/lesson";
import { Button } from "../parts/Button";
import { Entry } from "../parts/Entry";
import { Speed } from "../play/Speed";

export function Transport({ lesson }: { lesson: LessonView }): JSX.Element {
  const playing = view.value.playback === "playing";
  const over = lesson.made === lesson.total;
  return (
    <div class="transport">
      <div class="buttons">
        <Button
          look="icon"
          icon={SkipBack}
          label={t("lesson-to-start")}
          onPress={() => send({ type: "restart" })}
        />
        <Button
          look="icon"
          icon={StepBack}
          label={t("playback-step-back")}
          onPress={() => send({ type: "stepBack" })}
        />
        <Button
          look="primary"
          icon={playing ? Pause : Play}
          label={playing ? t("play-auto-solve", { playback: "playing" }) : t("lesson-run")}
          onPress={() => send({ type: "playPause" })}
        />
        <Button
          look="icon"
          icon={StepForward}
          label={t("playback-step-forward")}
          disabled={over}
          onPress={() => send({ type: "stepForward" })}
        />
        <Button
          look="icon"
          icon={SkipForward}
          label={t("lesson-to-end")}
          disabled={over}
          onPress={() => study({ type: "scrub", notch: lesson.notches })}
        />
      </div>
      <input
        type="range"
        max={lesson.notches}
        value={lesson.notch}
        aria-label={t("lesson-scrubber")}
        aria-valuetext={placeIn(lesson)}
        onInput={({ currentTarget }) =>
          study({ type: "scrub", notch: currentTarget.valueAsNumber })
        }
      />
      <Speed />
    </div>
  );
}

export function GoTo(): JSX.Element {
  return <Entry label={t("lesson-go-to")} onEnter={(number) => study({ type: "goTo", number })} />;
}
