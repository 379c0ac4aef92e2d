import type { JSX } from "preact";
import type { Marked } from "../classes/columns";
import { commonMistakes, type Mistake } from "../classes/mistakes";
import { t } from "../text";
import { Reasons } from "../workshop/Outcome";
import { TraceBoard } from "../workshop/TraceBoard";
import { showing, usePlace } from "../workshop/usePlace";
import { headline } from "../workshop/words";
import type { Slide } from "./slide";
import { Watching } from "./Watching";
import "./Mistakes.css";

/** The class first reads the program. At the next click it runs up to its fault, and the cause is told. */
function Run({ code, judgement, count, runs }: Mistake & { runs: boolean }): JSX.Element {
  const place = usePlace(runs ? { ...showing(judgement, code), plays: true } : undefined);
  const lines = code.split("\n").map((text, at) => ({ text, line: at + 1 }));
  return (
    <div class="mistake">
      <div>
        <p class="muted">{t("discuss-made-by", { count })}</p>
        <ol dir="ltr" translate={false}>
          {lines
            .filter(({ text }) => text.trim())
            .map(({ text, line }) => (
              <li key={line} value={line} data-lit={line === place.moment?.line}>
                {text}
              </li>
            ))}
        </ol>
        {place.isAtFault && (
          <>
            <p class="refusal">{headline(judgement)}</p>
            <Reasons judgement={judgement} />
          </>
        )}
      </div>
      {runs ? (
        <Watching trace={judgement.trace} place={place} />
      ) : (
        <div class="watching">
          <TraceBoard trace={judgement.trace} place={place} />
        </div>
      )}
    </div>
  );
}

/** There are none until every program has been judged, or they would change places. */
export function mistakeSlides({ brief, table, verdicts }: Marked): Slide[] {
  if (verdicts.waiting > 0 && !verdicts.retry) return [];
  return commonMistakes(brief, table.rows, verdicts).flatMap((mistake) =>
    [false, true].map((runs) => ({
      part: "mistakes",
      title: t("discuss-mistake", { exercise: t("workshop-title", mistake) }),
      body: <Run {...mistake} runs={runs} />,
    })),
  );
}
