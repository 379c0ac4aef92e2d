import {
  Ellipsis,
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
import { roomy } from "../shell/appearance";
import { openDialog } from "../shell/navigation";
import { t } from "../text";
import { Speed } from "./Speed";
import "./Controls.css";

function stepping(step: Step): Record<"onPress" | "onRepeat", () => void> {
  return { onPress: () => act({ type: step }), onRepeat: () => act({ type: "repeat", step }) };
}

/** An assignment's conditions may leave some of the controls out. */
export function allowed(): Record<"undo" | "retries" | "help" | "par", boolean> {
  const conditions = modeOf(view.value, "assignment")?.conditions;
  return conditions ?? { undo: true, retries: true, help: true, par: true };
}

function Undo(): JSX.Element | null {
  const { canUndo, deadEnd } = board.value;
  if (!allowed().undo) return null;
  return (
    <Button
      look={deadEnd ? "primary" : "compact"}
      icon={Undo2}
      label={t("play-undo")}
      disabled={!canUndo}
      {...stepping("undo")}
    />
  );
}

export function Redo({ look }: { look?: "compact" }): JSX.Element | null {
  if (!allowed().undo) return null;
  return (
    <Button
      look={look}
      icon={Redo2}
      label={t("play-redo")}
      disabled={!board.value.canRedo}
      {...stepping("redo")}
    />
  );
}

function Restart(): JSX.Element | null {
  if (!allowed().retries) return null;
  return (
    <Button
      look="compact"
      icon={RotateCcw}
      label={t("play-restart")}
      onPress={() => act({ type: "restart" })}
    />
  );
}

export function UndoControls(): JSX.Element {
  return (
    <div class="retrace">
      <Undo />
      <Redo look="compact" />
      <Restart />
    </div>
  );
}

/** Help costs the game its record, so it is never the brightest button. */
export function asking(type: "nudge" | "hint" | "why"): { disabled: boolean; onPress: () => void } {
  return { disabled: !!board.value.outcome || board.value.deadEnd, onPress: () => act({ type }) };
}

function Hint(): JSX.Element {
  return <Button icon={Lightbulb} label={t("play-hint")} {...asking("hint")} />;
}

/** From the least help to the most. */
export function HintControls(): JSX.Element {
  return (
    <div class="helpers">
      <Button label={t("play-nudge")} {...asking("nudge")} />
      <Hint />
      <Button label={t("play-why")} {...asking("why")} />
    </div>
  );
}

function AutoSolve(): JSX.Element | null {
  const [{ playback, outcome, deadEnd, replaying }, { help, par }] = [board.value, allowed()];
  if (!help || !par) return null;
  return (
    <Button
      look="compact"
      icon={playback === "playing" ? Pause : Play}
      label={
        replaying && playback === "off" ? t("play-replay") : t("play-auto-solve", { playback })
      }
      disabled={!!outcome || (deadEnd && !replaying)}
      onPress={() => act({ type: "playPause" })}
    />
  );
}

export function More(): JSX.Element {
  return (
    <div class="more">
      <Button
        look="icon"
        icon={Ellipsis}
        label={t("play-more")}
        onPress={() => openDialog("more")}
      />
    </div>
  );
}

/** `children` are a view's own. Where room is short, they take the hint's place. */
export function Controls({ children }: { children?: ComponentChildren }): JSX.Element {
  const { help } = allowed();
  return roomy.value ? (
    <div class="controls">
      <UndoControls />
      <AutoSolve />
      {help && <HintControls />}
      {children}
    </div>
  ) : (
    <div class="controls">
      <Undo />
      <Restart />
      {children || (help && <Hint />)}
      <AutoSolve />
      <More />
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
