import { Target } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { onFrame, view } from "../../game";
import { type LessonView, send, study } from "../../host";
import { message, say } from "../../speech/announcer";
import { focusView } from "../../speech/focus";
import { number } from "../../text/format";
import { t } from "../../text/learn";
import { explanation } from "../../text/lesson";
import { MapPanel } from "../map/MapPanel";
import { Button } from "../parts/Button";
import { Stat } from "../parts/Stat";
import { LiveBoard } from "../play/LiveBoard";
import { RulesButton } from "../play/RulesButton";
import { TypedMove } from "../play/TypedMove";
import { Method } from "./Method";
import { GoTo, Transport } from "./Transport";

function attend(): () => void {
  const pauseIfHidden = (): unknown => document.hidden && send({ type: "visible", visible: false });
  study({ type: "open" });
  document.addEventListener("visibilitychange", pauseIfHidden);
  return () => {
    document.removeEventListener("visibilitychange", pauseIfHidden);
    study({ type: "close" });
  };
}

function predict(): void {
  focusView();
  // This pauses the lesson, and the prompt must come after the news of that.
  const stop = onFrame(() => {
    stop();
    say(t("lesson-predict-how"));
  });
  send({ type: "putBack" });
}

function Count({
  label,
  name,
  value,
  total,
}: Record<"label" | "name" | "value" | "total", string>): JSX.Element {
  return (
    <Stat label={label} name={name}>
      <span class={total.length > 9 ? "long" : undefined}>{number(BigInt(value))}</span>{" "}
      <small>{t("lesson-total", { total: BigInt(total) })}</small>
    </Stat>
  );
}

/** Why the last move was made, unless there is later news, such as a refusal. */
function Explanation({ lesson }: { lesson: LessonView }): JSX.Element {
  const [explained, setExplained] = useState(message.peek());
  useLayoutEffect(
    () =>
      onFrame(({ events }) => {
        const isAside = events.some(({ type }) => type === "refused" || type === "lifted");
        if (events.length > 0 && !isAside) setExplained(message.peek());
      }),
    [],
  );
  const news = message.value === explained ? undefined : message.value;
  return (
    <p class={news?.refusal ? "message refusal" : "message"}>
      {view.value.thinking ? t("app-thinking") : (news?.words ?? explanation(lesson))}
    </p>
  );
}

export function Lesson(): JSX.Element | null {
  useLayoutEffect(attend, []);
  const { lesson, discs } = view.value;
  if (!lesson) return null;
  const { working } = lesson;
  return (
    <>
      <div class="lesson-stage">
        <div class="lesson-bar">
          <RulesButton />
          <label class="field">
            <span class="unseen">{t("lesson-discs")}</span>
            <select
              value={discs}
              onChange={({ currentTarget }) =>
                study({ type: "discs", discs: Number(currentTarget.value) })
              }
            >
              {Array.from({ length: lesson.mostDiscs }, (_, index) => index + 1).map((count) => (
                <option key={count} value={count}>
                  {t("disc-count", { discs: count })}
                </option>
              ))}
            </select>
          </label>
          <dl class="stats">
            <Count
              label={t("lesson-move")}
              name="lesson-move"
              value={lesson.made}
              total={lesson.total}
            />
            {working.type === "recursive" && (
              <Count
                label={t("lesson-calls")}
                name="calls"
                value={working.callsMade}
                total={working.calls}
              />
            )}
          </dl>
        </div>
        <LiveBoard />
        <Explanation lesson={lesson} />
        <Transport lesson={lesson} />
        <div class="lesson-tools">
          <Button
            icon={Target}
            label={t("lesson-predict")}
            disabled={lesson.made === lesson.total}
            onPress={predict}
          />
          <TypedMove />
          <GoTo />
        </div>
      </div>
      <div class="lesson-panel">
        <Method lesson={lesson} />
        <MapPanel />
      </div>
    </>
  );
}
