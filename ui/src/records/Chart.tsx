import type { JSX } from "preact";
import { t } from "../text";

type Props = {
  title: string;
  points: { value: number; helped: boolean }[];
  /** The value of the bottom line, and the least value of the top one. */
  range: [number, number];
  format: (value: number) => string;
};

/** A line through one value for each game. It is drawn in percentages, so it fits any width. */
export function Chart({ title, points, range: [low, least], format }: Props): JSX.Element {
  const high = Math.max(least, ...points.map(({ value }) => value));
  const dots = points.map(({ value, helped }, index) => ({
    x: `${(100 * (index + 0.5)) / points.length}%`,
    y: `${(100 * (high - value)) / (high - low)}%`,
    helped,
  }));
  return (
    <div class="chart" dir="ltr" role="img" aria-label={t("records-chart-name", { title })}>
      <b>{title}</b>
      <span class="axis">
        <small>{format(high)}</small>
        <small>{format(low)}</small>
      </span>
      <svg aria-hidden="true">
        {dots.slice(1).map(({ x, y }, index) => (
          <line key={x} x1={dots[index]?.x} y1={dots[index]?.y} x2={x} y2={y} />
        ))}
        {dots.map(({ x, y, helped }) => (
          <circle key={x} cx={x} cy={y} r="0.25em" class={helped ? "helped" : undefined} />
        ))}
      </svg>
    </div>
  );
}
