import type { JSX } from "preact";
import { Chart } from "../parts/Chart";
import { t } from "../text";
import "./GamesChart.css";

type Props = {
  title: string;
  points: { value: number; helped: boolean }[];
  /** The value of the bottom line, and the least value of the top one. */
  range: [number, number];
  format: (value: number) => string;
};

/** A line through one value for each game.  */
export function GamesChart({ title, points, range: [low, least], format }: Props): JSX.Element {
  const high = Math.max(least, ...points.map(({ value }) => value));
  const dots = points.map(({ value, helped }, index) => ({
    x: `${(100 * (index + 0.5)) / points.length}%`,
    y: `${(100 * (high - value)) / (high - low)}%`,
    helped,
  }));
  return (
    <Chart
      title={title}
      name={t("records-chart-name", { title })}
      range={[format(low), format(high)]}
    >
      {dots.slice(1).map(({ x, y }, index) => (
        <line key={x} x1={dots[index]?.x} y1={dots[index]?.y} x2={x} y2={y} />
      ))}
      {dots.map(({ x, y, helped }) => (
        <circle key={x} cx={x} cy={y} r="0.25em" class={helped ? "helped" : undefined} />
      ))}
    </Chart>
  );
}
