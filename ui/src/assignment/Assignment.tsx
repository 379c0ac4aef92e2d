/** All that a pupil sees, from the link until they leave. */

import { LogOut, Send } from "lucide-preact";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AssignmentView } from "../host";
import { modeOf, view } from "../host/game";
import { useEvents } from "../parts/useEvents";
import { Boundary } from "../shell/Boundary";
import { currentDialog, openDialog } from "../shell/navigation";
import { AsView } from "../shell/StandIn";
import { focusView } from "../speech/focus";
import { message } from "../speech/narrator";
import { speak } from "../speech/voice";
import { t } from "../text";
import { refusal } from "../text/refusals";
import { Door } from "./Door";
import { HandIn } from "./HandIn";
import { asPupil } from "./intents";
import { enrol, lms, trouble } from "./lms";
import { Place } from "./Place";
import { Puzzle } from "./Puzzle";
import { Results } from "./Results";
import "./Assignment.css";

type Props = { Workshop: FunctionComponent };

function BadLink({ why }: { why: string }): JSX.Element {
  useLayoutEffect(focusView, []);
  return (
    <main class="page">
      <h2 tabIndex={-1}>{t("pupil-bad-link")}</h2>
      <p class="refusal">{why}</p>
    </main>
  );
}

function LmsTrouble(): JSX.Element | null {
  const words = trouble.value && t("lms-trouble", { trouble: trouble.value });
  // It waits for the news that came with it.
  useEffect(() => {
    const timer = setTimeout(() => words && speak(words), 1500);
    return () => clearTimeout(timer);
  }, [words]);
  return words ? <aside class="lms-trouble refusal">{words}</aside> : null;
}

function Pupil({ Workshop, ...assignment }: Props & AssignmentView): JSX.Element {
  const { name, at, puzzles, exercises, predictions } = assignment;
  const steps = puzzles.length + exercises.length;
  // These outlast the results page, since a pupil may hand in from any puzzle.
  const [typed, setTyped] = useState(predictions.map(({ answer }) => answer ?? ""));
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => {
    if (lms && name === null) enrol(lms, assignment.link);
  }, []);
  // The connection may be gone by the time that the pupil hands in.
  useLayoutEffect(() => void import("../parts/QrCode").catch(() => {}), []);
  useEvents((event, view) => {
    if (event.type === "handedIn") openDialog("handIn");
    const isOfResults = event.type === "refused" && modeOf(view, "assignment")?.at === steps;
    setFault(isOfResults ? refusal(event.why, view) : undefined);
  });
  return (
    <>
      <LmsTrouble />
      {/* The header has no tabs here, so the pupil's own must outlast a fault. */}
      <Boundary frame={AsView}>
        {name === null ? (
          !lms && <Door {...assignment} />
        ) : at < puzzles.length ? (
          <Puzzle {...assignment} />
        ) : at < steps ? (
          <main class="pupil-exercise">
            <Place {...assignment} next={t("pupil-skip")} />
            <Workshop />
          </main>
        ) : (
          <Results {...assignment} form={{ typed, fault, onType: setTyped }} />
        )}
      </Boundary>
      <nav class="tabs pupil-tabs" aria-label={t("pupil-views")}>
        {name !== null && (
          <button type="button" onClick={() => asPupil({ type: "handIn", answers: typed })}>
            <Send aria-hidden />
            {t("pupil-hand-in")}
          </button>
        )}
        {!lms && (
          <button type="button" onClick={() => asPupil({ type: "leave" })}>
            <LogOut aria-hidden />
            {t("pupil-leave")}
          </button>
        )}
      </nav>
      {currentDialog.value === "handIn" && name !== null && <HandIn {...assignment} name={name} />}
    </>
  );
}

export default function Assignment({ Workshop }: Props): JSX.Element | null {
  const assignment = modeOf(view.value, "assignment");
  if (!assignment) return message.value?.refusal ? <BadLink why={message.value.words} /> : null;
  // Nothing that one pupil typed is left for the next.
  return (
    <Pupil key={`${assignment.link} ${assignment.name}`} Workshop={Workshop} {...assignment} />
  );
}
