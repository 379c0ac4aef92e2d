/** An exercise: its task, the program, and the board that the program moves. */
import { Lightbulb, Play, RotateCcw, Square, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type AssignmentView, type Setup, send, type WorkshopView, wellFormed } from "../host";
import { Button } from "../parts/Button";
import { useAnswer } from "../parts/useAnswer";
import { lazy } from "../shell/lazy";
import { currentDialog } from "../shell/navigation";
import { AsPage } from "../shell/StandIn";
import { speak } from "../speech/voice";
import { t } from "../text";
import { ArgumentBlocks, OrderBlocks } from "./Blocks";
import { Heading } from "./Heading";
import { Outcome } from "./Outcome";
import { TraceBoard } from "./TraceBoard";
import { TraceControls } from "./TraceControls";
import { showing, usePlace } from "./usePlace";
import { useProgram, work } from "./useProgram";
import { useRun } from "./useRun";
import type { Visitor } from "./visitor";
import { hints } from "./words";
import "./Bench.css";

const CodeEditor = lazy(() => import("./CodeEditor"), AsPage);

type Props = { workshop: WorkshopView; visitor?: Visitor; assignment?: AssignmentView };

function useRunKey(run: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || currentDialog.peek())
        return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) run();
    };
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });
}

function StartAgain({ workshop: { exercise, isBegun, canTakeBack } }: Props): JSX.Element | null {
  const startAgain = (): void => {
    work(exercise, { type: "startAgain" });
    speak(t("workshop-started-again"));
  };
  if (!isBegun && !canTakeBack) return null;
  // One button, so that it keeps the focus.
  return (
    <Button
      look="icon"
      icon={isBegun ? RotateCcw : Undo2}
      label={isBegun ? t("workshop-start-again") : t("workshop-take-back")}
      onPress={isBegun ? startAgain : () => work(exercise, { type: "takeBack" })}
    />
  );
}

/** The way on from an exercise that has passed, if there is one. */
function wayOn({ workshop: { exercise, progress }, assignment }: Props): JSX.Element | undefined {
  const [next] = progress[progress.findIndex(([name]) => name === exercise) + 1] ?? [];
  if (next)
    return (
      <Button
        look="primary"
        label={t("workshop-next")}
        onPress={() => work(next, { type: "open" })}
      />
    );
  if (!assignment) return undefined;
  const finish = (): void => void send({ assignment: { type: "goTo", index: assignment.at + 1 } });
  return <Button look="primary" label={t("workshop-finish")} onPress={finish} />;
}

function Work({ workshop, visitor, assignment, setup }: Props & { setup: Setup }): JSX.Element {
  const { exercise } = setup;
  const [code, write] = useProgram(exercise, visitor?.code ?? workshop.code, !visitor);
  const { state, run, stop } = useRun(setup, visitor && { type: "judged", ...visitor }, (code) => {
    if (!visitor) work(exercise, { type: "pass", code: wellFormed(code) });
  });
  useRunKey(() => run(code));
  // After a change, the lines of the last run are no longer these.
  const judgement = state?.type === "judged" && state.code === code ? state.judgement : undefined;
  const place = usePlace(judgement && showing(judgement, code));
  const { answer } = useAnswer({ workshop: { type: "opening", exercise } });
  const trace = judgement?.trace ?? answer?.trace;
  const lit = { line: place.moment?.line ?? undefined, isFault: place.isAtFault };

  const [shown, setShown] = useState(0);
  const all = hints(exercise);
  const hint = (): void => {
    setShown(shown + 1);
    speak(all[shown] ?? "");
  };

  const isRunning = state?.type === "running";
  const next = !visitor && judgement && !judgement.failure && wayOn({ workshop, assignment });
  const Program =
    { order: OrderBlocks, arguments: ArgumentBlocks }[exercise as string] ?? CodeEditor;
  return (
    <>
      <div class={Program === CodeEditor ? "program typed-program" : "program"}>
        <Program code={code} onChange={write} {...lit} />
      </div>
      <div class="findings">
        {shown > 0 && (
          <ol class="hints" aria-label={t("workshop-hints")}>
            {all.slice(0, shown).map((hint) => (
              <li key={hint}>{hint}</li>
            ))}
          </ol>
        )}
        <Outcome state={state} isCurrent={!!judgement} />
      </div>
      <div class="bench-bar footer toolbar">
        <Button
          look={next ? "icon" : "primary"}
          icon={isRunning ? Square : Play}
          label={isRunning ? t("workshop-stop") : t("workshop-run")}
          onPress={isRunning ? stop : () => run(code)}
        />
        {next}
        {!next && assignment?.conditions.help !== false && (
          <Button
            icon={Lightbulb}
            label={t("play-hint")}
            disabled={shown === all.length}
            onPress={hint}
          />
        )}
        {!visitor && <StartAgain workshop={workshop} />}
      </div>
      <div class="table">{trace && <TraceBoard trace={trace} place={place} />}</div>
      {judgement && <TraceControls judgement={judgement} place={place} />}
    </>
  );
}

export function Bench(props: Props): JSX.Element {
  const { workshop, visitor, assignment } = props;
  const setup = visitor?.setup ?? { exercise: workshop.exercise, call: null };
  return (
    <div class="workshop">
      <Heading workshop={workshop} visitor={visitor} isSet={!!assignment} />
      <Work key={visitor ?? setup.exercise} {...props} setup={setup} />
    </div>
  );
}
