/** A lesson on paper. One sheet is shown and printed at a time, so the key never goes out with the rest. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Print } from "../classes/Print";
import { Subpage } from "../classes/Subpage";
import { Choice } from "../parts/Choice";
import { t } from "../text";
import type { Lesson } from "./Lessons";
import { PatternSheet } from "./PatternSheet";
import { RecursionSheet } from "./RecursionSheet";
import "./Plan.css";

const SHEETS = ["plan", "worksheet", "key"] as const;

const STEPS = ["rules", "play", "think", "collect", "discuss"] as const;
type Step = (typeof STEPS)[number];

const MINUTES: Record<Lesson, Record<Step, number>> = {
  pattern: { rules: 5, play: 20, think: 8, collect: 5, discuss: 12 },
  recursion: { rules: 7, play: 13, think: 15, collect: 5, discuss: 10 },
};

function Steps({ lesson }: { lesson: Lesson }): JSX.Element {
  const words = (step: Step): string =>
    lesson === "pattern" ? t("plan-pattern", { step }) : t("plan-recursion", { step });
  return (
    <>
      <h3>{t("plan-heading", { heading: "aim" })}</h3>
      <p>{t("plan-aim", { lesson })}</p>
      <h3>{t("plan-heading", { heading: "needs" })}</h3>
      <p>{t("plan-needs", { lesson })}</p>
      <h3>{t("plan-heading", { heading: "steps" })}</h3>
      <table class="data">
        <tbody>
          {STEPS.map((step) => (
            <tr key={step}>
              <th scope="row">{t("plan-minutes", { minutes: MINUTES[lesson][step] })}</th>
              <td>{words(step)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{t("plan-heading", { heading: "paper" })}</h3>
      <p>{t("plan-paper", { lesson })}</p>
      <h3>{t("plan-heading", { heading: "further" })}</h3>
      <p>{t("plan-further", { lesson })}</p>
    </>
  );
}

export function Plan({ lesson }: { lesson: Lesson }): JSX.Element {
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]>("plan");
  const Worksheet = lesson === "pattern" ? PatternSheet : RecursionSheet;
  return (
    <Subpage
      title={t("ready-title", { name: lesson })}
      about={sheet === "plan" ? t("ready-for", { name: lesson }) : t("plan-sheet", { sheet })}
      class="plan"
    >
      <div class="actions">
        <Choice
          legend={t("ready-plan")}
          label={(sheet) => t("plan-sheet", { sheet })}
          options={SHEETS}
          value={sheet}
          onChange={setSheet}
        />
        <Print look="primary" />
      </div>
      <article class="paper">
        {sheet === "worksheet" && (
          <p class="signature">
            {t("pupil-name")} <span class="writing-line" />
          </p>
        )}
        {sheet === "plan" ? <Steps lesson={lesson} /> : <Worksheet isKey={sheet === "key"} />}
      </article>
    </Subpage>
  );
}
