import {
  Lightbulb,
  Pause,
  Play,
  Redo2,
  RotateCcw,
  Square,
  StepBack,
  StepForward,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { change, send } from "../../host";
import { text } from "../../text";
import { Button } from "../parts/Button";

const words = text.play;

export function Controls(): JSX.Element {
  const { canUndo, canRedo, playback, outcome, deadEnd } = view.value;
  return (
    <div class="controls">
      <Button
        look={deadEnd ? "primary" : "compact"}
        icon={Undo2}
        label={words.undo}
        disabled={!canUndo}
        onPress={() => send({ type: "undo" })}
      />
      <Button
        look="compact"
        icon={Redo2}
        label={words.redo}
        disabled={!canRedo}
        onPress={() => send({ type: "redo" })}
      />
      <Button
        look="compact"
        icon={RotateCcw}
        label={words.restart}
        onPress={() => send({ type: "restart" })}
      />
      <Button
        look={deadEnd ? "plain" : "primary"}
        icon={Lightbulb}
        label={words.hint}
        disabled={!!outcome || deadEnd}
        onPress={() => send({ type: "hint" })}
      />
      <Button
        icon={playback === "playing" ? Pause : Play}
        label={words.playPause[playback]}
        disabled={!!outcome || deadEnd}
        onPress={() => send({ type: "playPause" })}
      />
    </div>
  );
}

export function PlaybackControls(): JSX.Element | null {
  const { playback, moves, speeds, settings } = view.value;
  if (playback === "off") return null;
  const perMinute = speeds[settings.speed] ?? 0;
  return (
    <fieldset class="playback" aria-label={words.playback}>
      <Button
        look="bare"
        icon={StepBack}
        label={words.stepBack}
        disabled={moves === 0}
        onPress={() => send({ type: "stepBack" })}
      />
      <Button
        look="bare"
        icon={StepForward}
        label={words.stepForward}
        onPress={() => send({ type: "stepForward" })}
      />
      <label>
        <span class="label">{words.speed}</span>
        <input
          type="range"
          min={0}
          max={speeds.length - 1}
          defaultValue={settings.speed}
          aria-valuetext={words.speedLong(perMinute)}
          onInput={({ currentTarget }) => change({ speed: currentTarget.valueAsNumber })}
        />
      </label>
      <span class="rate" aria-hidden>
        {words.speedShort(perMinute)}
      </span>
      <Button look="bare" icon={Square} label={words.stop} onPress={() => send({ type: "stop" })} />
    </fieldset>
  );
}
