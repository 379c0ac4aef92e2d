import type { JSX } from "preact";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { number } from "../text/format";
import { Question } from "./Question";

/** In millimetres. The narrowest paper, A4, leaves 186 between its margins. */
const WIDTH = 180;
const PLACE = 28.5;
const DISCS = [
  { disc: 5, x: 30, y: 28, radius: 26 },
  { disc: 4, x: 90, y: 28, radius: 22 },
  { disc: 3, x: 150, y: 28, radius: 18 },
  { disc: 2, x: 60, y: 68, radius: 14 },
  { disc: 1, x: 120, y: 68, radius: 10 },
];

function CutOuts(): JSX.Element {
  return (
    <div class="cut-outs">
      <h3>{t("sheet-cut")}</h3>
      <svg viewBox={`0 0 ${WIDTH} 84`} class="to-cut" aria-hidden="true">
        {DISCS.map(({ disc, x, y, radius }) => (
          <g key={disc} transform={`translate(${x} ${y})`}>
            <circle r={radius} />
            <text>{disc}</text>
          </g>
        ))}
      </svg>
      <h3>{t("sheet-places")}</h3>
      <svg viewBox={`0 0 ${WIDTH} 72`} aria-hidden="true">
        {["A", "B", "C"].map((peg, at) => (
          <g key={peg} transform={`translate(${(WIDTH * (at + 0.5)) / 3} 30)`}>
            <circle r={PLACE} />
            <text y={PLACE + 7}>{peg}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}

function Counts({
  towers,
  isKey,
}: {
  towers: [discs: number, fewest: bigint][];
  isKey: boolean;
}): JSX.Element {
  return (
    <table class="boxes">
      <tbody>
        <tr>
          <th scope="row">{t("pupil-column", { column: "discs" })}</th>
          {towers.map(([discs]) => (
            <td key={discs}>{number(discs)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("play-moves")}</th>
          {towers.map(([discs, fewest]) => (
            <td key={discs} class="key">
              {isKey && number(fewest)}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function PatternSheet({ isKey }: { isKey: boolean }): JSX.Element | null {
  const brief = useAnswer({ classes: { type: "readyMade", name: "pattern" } }).answer?.brief;
  if (!brief) return null;
  const answer = (question: "largest" | "rule" | "why"): string | false =>
    isKey && t("sheet-pattern-key", { question });
  return (
    <>
      <p>{t("sheet-rules")}</p>
      <ol>
        <Question asks={t("sheet-pattern", { question: "counts" })}>
          <Counts
            towers={brief.puzzles.map(([{ discs }, par]) => [discs, BigInt(par)])}
            isKey={isKey}
          />
        </Question>
        <Question
          asks={t("sheet-pattern", { question: "largest" })}
          lines={2}
          answer={answer("largest")}
        />
        <Question
          asks={t("sheet-pattern", { question: "rule" })}
          lines={3}
          answer={answer("rule")}
        />
        <Question asks={t("sheet-pattern", { question: "predict" })}>
          <Counts
            towers={brief.predict.map(([discs, fewest]) => [discs, BigInt(fewest)])}
            isKey={isKey}
          />
        </Question>
        <Question asks={t("sheet-pattern", { question: "why" })} lines={3} answer={answer("why")} />
      </ol>
      {!isKey && <CutOuts />}
    </>
  );
}
