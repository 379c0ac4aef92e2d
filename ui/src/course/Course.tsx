import { ChevronLeft, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LiveBoard } from "../board/LiveBoard";
import { attend, type CourseView, type Event, send } from "../host";
import { onFrame, view } from "../host/game";
import { Button } from "../parts/Button";
import { input } from "../shell/appearance";
import { announceOnly, message } from "../speech/narrator";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { Actions } from "./Actions";
import { Findings } from "./Findings";
import { prompt, sum } from "./words";

/** The board's own news, which is told before the course's. */
const TOLD: (Event["type"] | undefined)[] = [
  "lifted",
  "moved",
  "refused",
  "hinted",
  "aimed",
  "reached",
];

/** News that takes the prompt's place on the screen until the next move. */
const SHOWN: (Event["type"] | undefined)[] = [
  undefined,
  "refused",
  "hinted",
  "explained",
  "aimed",
  "reached",
];

/** Has the board while it is shown, and says each new thing that there is to do. */
function teach(): () => void {
  let said = "";
  const stop = onFrame(({ view, events }) => {
    const { course } = view;
    if (!course) return;
    const words = prompt(view, course, input.peek());
    const begun = !said || events.some(({ type }) => type === "started");
    // The same wrong answer twice is still an answer.
    if (words === said && !begun && !(course.miss && events.length === 0)) return;
    said = words;
    const title = begun && asSentence(t("course-title", course));
    const news = TOLD.includes(events.at(-1)?.type) && message.peek()?.words;
    const total = course.task.type === "done" && sum(course, view.moves);
    announceOnly(sentences(title, news, words, total));
    if (!news) message.value = undefined;
  });
  attend({ type: "open" });
  return () => {
    stop();
    attend({ type: "close" });
  };
}

function Steps({ step, done }: CourseView): JSX.Element {
  const goTo = (number: number) => () => attend({ type: "step", number });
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
        onPress={() => send({ type: "restart" })}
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

export function Course(): JSX.Element | null {
  useLayoutEffect(teach, []);
  const { course } = view.value;
  if (!course) return null;
  const news =
    message.value?.topic === "learn" && SHOWN.includes(message.value.event)
      ? message.value
      : undefined;
  const amiss = news ? news.refusal : course.miss && course.miss.type !== "strayed";
  return (
    <section class="course" data-step={course.step} aria-labelledby="course-title">
      <Steps {...course} />
      <header>
        <h3 id="course-title" tabIndex={-1}>
          {t("course-title", course)}
        </h3>
        <p class={amiss ? "prompt refusal" : "prompt"}>
          {news?.words ?? prompt(view.value, course, input.value)}
        </p>
      </header>
      {course.step < course.done.length ? <LiveBoard /> : <Findings {...course} />}
      <Actions {...course} />
    </section>
  );
}
