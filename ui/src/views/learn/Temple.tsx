import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TimeUnit } from "../../host";
import { speak } from "../../speech/voice";
import { number } from "../../text/format";
import { temple as words } from "../../text/learn/about";
import { Choice } from "../parts/Choice";
import { Diagram } from "../parts/Diagram";
import { Stat } from "../parts/Stat";
import { useAnswer } from "../parts/useAnswer";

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
  const { answer } = useAnswer({ type: "temple", ...span });
  const temple = answer?.temple;
  const summary = temple ? words.summary(temple) : answer && words.notANumber;
  return (
    <article class="page">
      <h3>{words.title}</h3>
      <p>{words.story}</p>
      <form
        class="actions span"
        onSubmit={(event) => {
          event.preventDefault();
          if (summary) speak(summary);
        }}
      >
        <label class="field">
          {words.after}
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
        <label class="field">
          <span class="unseen">{words.unit}</span>
          <select
            value={span.unit}
            onChange={({ currentTarget }) =>
              setSpan({ ...span, unit: currentTarget.value as TimeUnit, seconds: 0 })
            }
          >
            {Object.entries(words.units).map(([unit, name]) => (
              <option key={unit} value={unit}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <Choice
          words={words.watch}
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
            <Stat label={words.made} name="temple-made">
              {number(temple.made)}
            </Stat>
            <Stat label={words.left}>{number(temple.left)}</Stat>
            <Stat label={words.timeLeft}>{words.span(temple.timeLeft)}</Stat>
          </dl>
        </>
      )}
    </article>
  );
}
