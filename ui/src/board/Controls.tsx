import {
  Lightbulb,
  Pause,
  Play,
  Redo2,
  RotateCcw,
  StepBack,
  StepForward,
  Undo2,
} from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { act, type Step } from "../host";
import { board, modeOf, view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { Speed } from "./Speed";
import "./Controls.css";

function stepping(step: Step): Record<"onPress" | "onRepeat", () => void> {
  return { onPress: () => act({ type: step }), onRepeat: () => act({ type: "repeat", step }) };
}

/** An assignment's conditions may leave some of these out. */
export function UndoControls(): JSX.Element {
  const { canUndo, canRedo, deadEnd } = board.value;
  const { undo, retries } = modeOf(view.value, "assignment")?.conditions ?? {
    undo: true,
    retries: true,
  };
  return (
    <div class="retrace">
      {undo && (
        <Button
          look={deadEnd ? "primary" : "compact"}
          icon={Undo2}
          label={t("play-undo")}
          disabled={!canUndo}
          {...stepping("undo")}
        />
      )}
      {undo && (
        <Button
          look="compact"
          icon={Redo2}
          label={t("play-redo")}
          disabled={!canRedo}
          {...stepping("redo")}
        />
      )}
      {retries && (
        <Button
          look="compact"
          icon={RotateCcw}
          label={t("play-restart")}
          onPress={() => act({ type: "restart" })}
        />
      )}
    </div>
  );
}

/** From the least help to the most. It costs the game its record, so none is the brightest button. */
export function HintControls({ children }: { children?: ComponentChildren }): JSX.Element {
  const disabled = !!board.value.outcome || board.value.deadEnd;
  return (
    <div class="helpers">
      <Button label={t("play-nudge")} disabled={disabled} onPress={() => act({ type: "nudge" })} />
      <Button
        icon={Lightbulb}
        label={t("play-hint")}
        disabled={disabled}
        onPress={() => act({ type: "hint" })}
      />
      <Button label={t("play-why")} disabled={disabled} onPress={() => act({ type: "why" })} />
      {children}
    </div>
  );
}

export function AutoSolve(): JSX.Element {
  const { playback, outcome, deadEnd, replaying } = board.value;
  return (
    <Button
      icon={playback === "playing" ? Pause : Play}
      label={
        replaying && playback === "off" ? t("play-replay") : t("play-auto-solve", { playback })
      }
      disabled={!!outcome || (deadEnd && !replaying)}
      onPress={() => act({ type: "playPause" })}
    />
  );
}

export function Controls(): JSX.Element {
  return (
    <div class="controls">
      <UndoControls />
      <AutoSolve />
      <HintControls />
    </div>
  );
}

export function PlaybackControls(): JSX.Element | null {
  const { playback, moves } = board.value;
  if (playback === "off") return null;
  return (
    <fieldset class="playback" aria-label={t("playback-name")}>
      <Button
        look="bare"
        icon={StepBack}
        label={t("playback-step-back")}
        disabled={moves === 0}
        {...stepping("stepBack")}
      />
      <Button
        look="bare"
        icon={StepForward}
        label={t("playback-step-forward")}
        {...stepping("stepForward")}
      />
      <Speed />
      <Button look="quiet" label={t("playback-stop")} onPress={() => act({ type: "stop" })} />
    </fieldset>
  );
}
