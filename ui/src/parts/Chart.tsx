import type { ComponentChildren, JSX } from "preact";
import "./Chart.css";

type Props = {
  title: string;
  /** What a screen reader is told in its place. */
  name: string;
  /** The values of the bottom line and the top one. */
  range: [string, string];
  class?: string;
  under?: ComponentChildren;
  children: ComponentChildren;
};

/** The frame of a chart. What is in it is drawn in percentages, so it fits any width. */
export function Chart(props: Props): JSX.Element {
  const [low, high] = props.range;
  return (
    <div class={`chart ${props.class ?? ""}`} dir="ltr" role="img" aria-label={props.name}>
      <b>{props.title}</b>
      <span class="axis">
        <small>{high}</small>
        <small>{low}</small>
      </span>
      <svg aria-hidden="true">{props.children}</svg>
      {props.under}
    </div>
  );
}
