import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { type LessonView, send, study } from "../../host";
import { text } from "../../text";
import { lesson as words } from "../../text/learn/lesson";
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
          label={words.start}
          onPress={() => send({ type: "restart" })}
        />
        <Button
          look="icon"
          icon={StepBack}
          label={text.play.stepBack}
          onPress={() => send({ type: "stepBack" })}
        />
        <Button
          look="primary"
          icon={playing ? Pause : Play}
          label={playing ? text.play.playPause.playing : words.play}
          onPress={() => send({ type: "playPause" })}
        />
        <Button
          look="icon"
          icon={StepForward}
          label={text.play.stepForward}
          disabled={over}
          onPress={() => send({ type: "stepForward" })}
        />
        <Button
          look="icon"
          icon={SkipForward}
          label={words.end}
          disabled={over}
          onPress={() => study({ type: "scrub", notch: lesson.notches })}
        />
      </div>
      <input
        type="range"
        max={lesson.notches}
        value={lesson.notch}
        aria-label={words.scrubber}
        aria-valuetext={words.place(lesson)}
        onInput={({ currentTarget }) =>
          study({ type: "scrub", notch: currentTarget.valueAsNumber })
        }
      />
      <Speed />
    </div>
  );
}

export function GoTo(): JSX.Element {
  return <Entry label={words.goTo} onEnter={(number) => study({ type: "goTo", number })} />;
}
