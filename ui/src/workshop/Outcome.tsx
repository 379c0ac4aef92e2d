import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Judgement } from "../host";
import { t } from "../text";
import { downloaded } from "./python/files";
import type { RunState } from "./useRun";
import { causes, headline, unavailable } from "./words";

export function Downloading(): JSX.Element | null {
  if (downloaded.value === undefined) return null;
  return (
    <label class="downloading">
      {t("workshop-downloading")} <progress value={downloaded.value} />
    </label>
  );
}

/** The call that failed, if the program got so far, and each likely cause. */
export function Reasons({ judgement }: { judgement: Judgement }): JSX.Element {
  const { failure, trace, call } = judgement;
  return (
    <>
      {failure && trace.calls.length > 0 && <code dir="ltr">{call}</code>}
      {causes(judgement).map((cause) => (
        <p key={cause}>{cause}</p>
      ))}
    </>
  );
}

type Props = { state: RunState; isCurrent: boolean };

/** What came of the last run. A failure stays in view while it is being mended. */
export function Outcome({ state, isCurrent }: Props): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [state]);
  if (!state) return null;
  if (state.type !== "judged")
    return (
      <div ref={box} class="run-outcome">
        {state.type === "running" && downloaded.value === undefined && t("workshop-running")}
        {state.type === "running" && <Downloading />}
        {state.type === "stopped" && t("workshop-stopped")}
        {state.type === "unavailable" && <p class="refusal">{unavailable()}</p>}
      </div>
    );
  const { judgement } = state;
  if (!judgement.failure && !isCurrent) return null;
  const verdict = judgement.failure ? "failed" : "passed";
  return (
    <div ref={box} class="run-outcome" data-verdict={isCurrent ? verdict : undefined}>
      <p class="headline">{headline(judgement)}</p>
      <Reasons judgement={judgement} />
    </div>
  );
}
