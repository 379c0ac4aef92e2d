/** All that a pupil sees, from the link until they leave. */

import { LogOut, Send } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { AssignmentView } from "../host";
import { modeOf, view } from "../host/game";
import { useEvents } from "../parts/useEvents";
import { Boundary } from "../shell/Boundary";
import { currentDialog, openDialog } from "../shell/navigation";
import { AsView } from "../shell/StandIn";
import { focusView } from "../speech/focus";
import { message } from "../speech/narrator";
import { t } from "../text";
import { refusal } from "../text/refusals";
import { Door } from "./Door";
import { Exercise } from "./Exercise";
import { HandIn } from "./HandIn";
import { asPupil } from "./intents";
import { Results } from "./Results";
import "./Assignment.css";

function BadLink({ why }: { why: string }): JSX.Element {
  useLayoutEffect(focusView, []);
  return (
    <main class="page">
      <h2 tabIndex={-1}>{t("pupil-bad-link")}</h2>
      <p class="refusal">{why}</p>
    </main>
  );
}

function Pupil(assignment: AssignmentView): JSX.Element {
  const { name, at, puzzles, predictions } = assignment;
  // These outlast the results page, since a pupil may hand in from any puzzle.
  const [typed, setTyped] = useState(predictions.map(() => ""));
  const [fault, setFault] = useState<string>();
  useEvents((event, view) => {
    if (event.type === "handedIn") openDialog("handIn");
    const isOfResults =
      event.type === "refused" && modeOf(view, "assignment")?.at === puzzles.length;
    setFault(isOfResults ? refusal(event.why, view) : undefined);
  });
  return (
    <>
      {/* The header has no tabs here, so the pupil's own must outlast a fault. */}
      <Boundary frame={AsView}>
        {name === null ? (
          <Door {...assignment} />
        ) : at < puzzles.length ? (
          <Exercise {...assignment} />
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
        <button type="button" onClick={() => asPupil({ type: "leave" })}>
          <LogOut aria-hidden />
          {t("pupil-leave")}
        </button>
      </nav>
      {currentDialog.value === "handIn" && name !== null && <HandIn name={name} />}
    </>
  );
}

export default function Assignment(): JSX.Element | null {
  const assignment = modeOf(view.value, "assignment");
  if (!assignment) return message.value?.refusal ? <BadLink why={message.value.words} /> : null;
  // Nothing that one pupil typed is left for the next.
  return <Pupil key={`${assignment.link} ${assignment.name}`} {...assignment} />;
}
