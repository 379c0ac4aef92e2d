import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HintControls } from "../board/Controls";
import { act, type CourseView, send } from "../host";
import { board } from "../host/game";
import { Button } from "../parts/Button";
import { go } from "../shell/navigation";
import { focusView } from "../speech/focus";
import { t } from "../text";
import { number } from "../text/format";
import { sum } from "./words";
import "./Actions.css";

const answer = (number: number) => () => send({ course: { type: "answer", number } });

function Onward(): JSX.Element {
  return (
    <div class="onward">
      <Button look="primary" label={t("course-on-puzzles")} onPress={() => go("chapters")} />
      <Button label={t("course-on-method")} onPress={() => go("lesson")} />
      <Button label={t("workshop-invitation")} onPress={() => go("workshop")} />
    </div>
  );
}

function Buttons({
  task,
  miss,
  alone,
  step,
  done,
}: CourseView): JSX.Element | JSX.Element[] | null {
  const { discs, pegs, canUndo } = board.value;
  switch (task.type) {
    case "done":
      if (step === done.length) return <Onward />;
      return (
        <Button
          look="primary"
          label={t("course-continue")}
          onPress={() => send({ course: { type: "continue" } })}
        />
      );
    case "nameWait":
      return pegs.map(({ peg }) => (
        <Button key={peg} label={peg} onPress={() => send({ course: { type: "peg", peg } })} />
      ));
    case "nameLargest":
      return Array.from({ length: discs }, (_, index) => (
        <Button
          key={index}
          label={t("course-disc", { disc: index + 1 })}
          onPress={answer(index + 1)}
        />
      ));
    case "predict":
      return task.choices.map((moves) => (
        <Button key={moves} label={number(moves)} onPress={answer(moves)} />
      ));
    case "watch":
      return null;
    case "move": {
      const undo = () => act({ type: "undo" });
      if (miss)
        return <Button look="primary" icon={Undo2} label={t("course-take-back")} onPress={undo} />;
      return alone ? (
        <>
          <Button
            look="icon"
            icon={Undo2}
            label={t("play-undo")}
            disabled={!canUndo}
            onPress={undo}
          />
          <HintControls />
        </>
      ) : null;
    }
  }
}

/** What there is to press, beside the board. The focus goes to wherever the next thing to do is. */
export function Actions(course: CourseView): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const { type } = course.task;
  const byButton = type === "done" || type === "predict" || type === "nameLargest";
  const opened = useRef(false);
  useLayoutEffect(() => {
    if (byButton) row.current?.querySelector("button")?.focus();
    // On opening, the board has already had its say about the focus.
    else if (opened.current) focusView();
    opened.current = true;
  }, [byButton && type, course.step]);
  const turns = sum(course, board.value.moves);
  return (
    // Each peg's button is under its peg.
    <div ref={row} class="actions course-actions" dir={type === "nameWait" ? "ltr" : undefined}>
      {turns && <p class="sum">{turns}</p>}
      <Buttons key={type} {...course} />
    </div>
  );
}
