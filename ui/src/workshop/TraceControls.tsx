/** The calls that are running, the ways to step through them, and what has been printed. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Judgement, Trace, TraceMoment } from "../host";
import { CallStack, type StackedCall } from "../parts/CallStack";
import { Scroller } from "../parts/Scroller";
import { Select } from "../parts/Select";
import { t } from "../text";
import { Steps } from "./Steps";
import type { Place, Stride } from "./usePlace";
import { callAsCode } from "./words";

const STRIDES: Stride[] = ["line", "move"];

function stackAt(trace: Trace, moment: TraceMoment | undefined): StackedCall[] {
  const calls: StackedCall[] = [];
  for (let now = moment; now; now = trace.calls[now.call ?? -1]?.caller) {
    const call = trace.calls[now.call ?? -1];
    if (!call) break;
    const state = calls.length > 0 ? "waiting" : "running";
    calls.unshift({
      code: callAsCode(call),
      state,
      note: t("workshop-line", { line: now.line ?? 0 }),
    });
  }
  return calls;
}

type Props = { judgement: Judgement; place: Place };

export function TraceControls({ judgement: { trace, call }, place }: Props): JSX.Element {
  const [stride, setStride] = useState<Stride>("line");
  const [calls, last] = [stackAt(trace, place.moment), place.last];
  const made = { made: place.moment?.made ?? 0, total: trace.moments[last]?.made ?? 0 };
  const outside: StackedCall[] = call ? [{ code: call, state: "waiting", note: "" }] : [];
  return (
    <div class="trace-controls">
      <div class="toolbar">
        <Steps place={place} stride={stride} />
        <Select
          legend={t("lesson-step-by")}
          label={(stride) => t("lesson-stride", { stride })}
          options={STRIDES}
          value={stride}
          onChange={setStride}
        />
        <input
          type="range"
          max={last}
          value={place.at}
          aria-label={t("lesson-scrubber")}
          aria-valuetext={t("lesson-place", made)}
          onInput={({ currentTarget }) => place.goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <CallStack label={t("stack-title")} calls={calls.length > 0 ? calls : outside} dir="ltr" />
      {trace.printed && (
        <details>
          <summary>{t("workshop-printed")}</summary>
          <Scroller class="printed" label={t("workshop-printed")}>
            <pre dir="auto">{trace.printed}</pre>
          </Scroller>
        </details>
      )}
    </div>
  );
}
