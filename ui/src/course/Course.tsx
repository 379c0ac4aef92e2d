import { ChevronLeft, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LiveBoard } from "../board/LiveBoard";
import { act, type CourseView, type Event, send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { input } from "../shell/appearance";
import { message, narrateWith } from "../speech/narrator";
import { t } from "../text";
import { Actions } from "./Actions";
import { Findings } from "./Findings";
import { courseNarration } from "./narration";
import { correction, request } from "./words";
import "./Course.css";

/** News that takes the prompt's place on the screen until the next move. */
const SHOWN: (Event["type"] | undefined)[] = [
  undefined,
  "refused",
  "hinted",
  "explained",
  "aimed",
  "reached",
];

function Steps({ step, done }: CourseView): JSX.Element {
  const goTo = (number: number) => () => send({ course: { type: "step", number } });
  const place = t("course-place", { step, steps: done.length });
  return (
    <div class="steps">
      <Button
        look="bare"
        icon={ChevronLeft}
        label={t("course-previous")}
        disabled={step === 1}
        onPress={goTo(step - 1)}
      />
      <div role="img" aria-label={place}>
        {done.map((isDone, index) => (
          <i
            key={index}
            class={isDone ? "done" : undefined}
            data-here={index + 1 === step || undefined}
          />
        ))}
      </div>
      <Button
        look="bare"
        icon={RotateCcw}
        label={t("course-repeat")}
        onPress={() => act({ type: "restart" })}
      />
      <Button
        look="quiet"
        label={t("course-skip")}
        disabled={step === done.length}
        onPress={goTo(step + 1)}
      />
    </div>
  );
}

export function Course(course: CourseView): JSX.Element {
  useLayoutEffect(() => narrateWith("course", courseNarration()), []);
  const news =
    message.value?.topic === "learn" && SHOWN.includes(message.value.event)
      ? message.value
      : undefined;
  const corrected = !news && correction(course);
  return (
    <section class="course" data-step={course.step} aria-labelledby="course-title">
      <Steps {...course} />
      <header>
        <h3 id="course-title" tabIndex={-1}>
          {t("course-title", course)}
        </h3>
        <p class="prompt">
          {corrected && <span class="refusal">{corrected} </span>}
          <span class={news?.refusal ? "refusal" : undefined}>
            {news?.words ?? request(view.value, course, input.value)}
          </span>
        </p>
      </header>
      {course.step < course.done.length ? <LiveBoard /> : <Findings {...course} />}
      <Actions {...course} />
    </section>
  );
}
