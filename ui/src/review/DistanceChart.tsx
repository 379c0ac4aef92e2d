import type { JSX } from "preact";
import type { Findings, Mark } from "../host";
import { Chart } from "../parts/Chart";
import { t } from "../text";
import { number } from "../text/format";
import { chartName, costMark } from "./words";
import "./DistanceChart.css";

/** Labels nearer than this share of the width would overlap on a phone. */
const LABEL_GAP = 0.085;

/** The marks that get their cost written above them: the listed slips first, then any that fit. */
function labelled({ marks, slips }: Findings, width: number): Mark[] {
  const listed = slips.flatMap((slip) => marks.filter((mark) => mark.number === slip.number));
  const chosen: Mark[] = [];
  for (const mark of [...listed, ...marks]) {
    const fits = chosen.every(({ number }) => Math.abs(number - mark.number) > LABEL_GAP * width);
    if (fits) chosen.push(mark);
  }
  return chosen;
}

export function DistanceChart({ findings }: { findings: Findings }): JSX.Element {
  const { line, marks, moves, par } = findings;
  const [width, height] = [Math.max(moves, par), Math.max(...line.map(([, left]) => left))];
  const x = (moves: number): string => `${(100 * moves) / width}%`;
  const y = (left: number): string => `${100 - (100 * left) / height}%`;
  const along = (
    <span class="axis along">
      <small>{t("history-start")}</small>
      <small class="key">{t("review-chart-par")}</small>
      <small>{t("review-chart-length", { moves: width })}</small>
    </span>
  );
  return (
    <Chart
      class="distance"
      title={t("review-chart")}
      name={chartName(findings)}
      range={["0", number(height)]}
      under={along}
    >
      <line class="par" x1={0} y1={y(par)} x2={x(par)} y2={y(0)} />
      <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
        <polyline points={line.map(([k, left]) => `${k},${height - left}`).join(" ")} />
      </svg>
      {marks.map(({ number, left }) => (
        <circle key={number} cx={x(number)} cy={y(left)} r={marks.length > 40 ? 2 : "0.28em"} />
      ))}
      {labelled(findings, width).map(({ number, left, cost }) => (
        <text key={number} x={x(number)} y={y(left)} dy="-0.7em">
          {costMark(cost)}
        </text>
      ))}
    </Chart>
  );
}
