/** All that a pupil sees, from the link until they leave. */

import { LogOut, Send } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { asPupil } from "../host";
import { view } from "../host/game";
import { Boundary } from "../shell/Boundary";
import { currentDialog } from "../shell/navigation";
import { AsView } from "../shell/StandIn";
import { focusView } from "../speech/focus";
import { message } from "../speech/narrator";
import { t } from "../text";
import { Door } from "./Door";
import { Exercise } from "./Exercise";
import { HandIn, handIn } from "./HandIn";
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

export default function Assignment(): JSX.Element | null {
  const { assignment } = view.value;
  if (!assignment) return message.value?.refusal ? <BadLink why={message.value.words} /> : null;
  const { name, at, puzzles } = assignment;
  const Page = name === null ? Door : at < puzzles.length ? Exercise : Results;
  return (
    <>
      {/* The header has no tabs here, so the pupil's own must outlast a fault. */}
      <Boundary frame={AsView}>
        <Page {...assignment} />
      </Boundary>
      <nav class="tabs pupil-tabs" aria-label={t("pupil-views")}>
        {name !== null && (
          <button type="button" onClick={handIn}>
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
