import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TimeUnit } from "../host";
import { Choice } from "../parts/Choice";
import { Diagram } from "../parts/Diagram";
import { Select } from "../parts/Select";
import { Stat } from "../parts/Stat";
import { useAnswer } from "../parts/useAnswer";
import { Wrapping } from "../parts/Wrapping";
import { speak } from "../speech/voice";
import { t } from "../text";
import { number } from "../text/format";
import { templeSummary, timeSpan } from "./words";
import "./Temple.css";

const UNITS: TimeUnit[] = [
  "second",
  "minute",
  "hour",
  "day",
  "year",
  "millionYears",
  "billionYears",
];

export function Temple(): JSX.Element {
  const [span, setSpan] = useState({ amount: "100", unit: "year" as TimeUnit, seconds: 0 });
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(
      () => setSpan((span) => ({ ...span, seconds: span.seconds + 1 })),
      1000,
    );
    return () => clearInterval(timer);
  }, [running]);
  const { answer } = useAnswer({ about: { type: "temple", ...span } });
  const temple = answer?.temple;
  const summary = temple ? templeSummary(temple) : answer && t("temple-not-a-number");
  return (
    <article class="page temple">
      <h3>{t("temple-title")}</h3>
      <p>{t("temple-story")}</p>
      <form
        class="actions span"
        onSubmit={(event) => {
          event.preventDefault();
          if (summary) speak(summary);
        }}
      >
        <label class="field">
          {t("temple-after")}
          <input
            type="text"
            inputMode="decimal"
            size={8}
            maxLength={40}
            value={span.amount}
            onInput={({ currentTarget }) =>
              setSpan({ ...span, amount: currentTarget.value, seconds: 0 })
            }
          />
        </label>
        <Select
          legend={t("temple-unit")}
          label={(unit) => t("temple-unit-option", { unit })}
          options={UNITS}
          value={span.unit}
          onChange={(unit) => setSpan({ ...span, unit, seconds: 0 })}
        />
        <Choice
          legend={t("temple-clock")}
          label={(state) => t("temple-clock-option", { state })}
          options={["still", "running"]}
          value={running ? "running" : "still"}
          onChange={(state) => setRunning(state === "running")}
        />
      </form>
      <p class={temple ? "outcome" : "outcome refusal"}>{summary}</p>
      {temple && (
        <>
          <Diagram pegs={temple.pegs} golden />
          <dl class="stats">
            <Stat label={t("temple-made")} name="temple-made">
              <Wrapping text={number(BigInt(temple.made))} />
            </Stat>
            <Stat label={t("temple-left")}>
              <Wrapping text={number(BigInt(temple.left))} />
            </Stat>
            <Stat label={t("temple-time-left")}>{timeSpan(temple.timeLeft)}</Stat>
          </dl>
        </>
      )}
    </article>
  );
}
