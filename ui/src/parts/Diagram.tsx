import type { JSX } from "preact";
import type { Peg } from "../host";
import { position, type Stack } from "../text/board";
import { discColour } from "./colour";
import "./Diagram.css";

const COLUMN = 100;

type Props = {
  pegs: Stack[];
  /** The temple's, which is too fine for numbers. */
  golden?: boolean;
  /** Only as tall as its tallest stack. */
  snug?: boolean;
  /** The largest of the discs that are drawn in outline, as a goal. */
  outlined?: number;
  /** A shortcut for a pointer. The keyboard needs a way of its own. */
  onPick?: (disc: number, peg: Peg) => void;
};

/** A still picture of a position. */
export function Diagram({ pegs, golden, snug, outlined = 0, onPick }: Props): JSX.Element {
  const count = pegs.flatMap(({ discs }) => discs).length;
  const thickness = golden ? 1.7 : 15;
  const floor =
    thickness * (snug ? Math.max(...pegs.map(({ discs }) => discs.length)) : count) + 12;
  return (
    <svg
      class={golden ? "diagram golden" : "diagram"}
      viewBox={`0 0 ${COLUMN * pegs.length} ${floor + 22}`}
      role="img"
      aria-label={position(pegs)}
    >
      <rect class="plinth" y={floor} width="100%" height="6" rx="2" />
      {pegs.map(({ peg, discs }, index) => (
        <g key={peg} transform={`translate(${COLUMN * (index + 0.5)})`}>
          <rect class="pole" x="-1.5" width="3" height={floor} rx="1.5" />
          <text y={floor + 15}>{peg}</text>
          {discs.map((disc, level) => {
            const [width, y] = [12 + (82 * disc) / count, floor - thickness * (level + 1)];
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: see `onPick`
              <g
                key={disc}
                class={disc > outlined ? "piece" : "piece outlined"}
                style={{ "--colour": discColour(disc) }}
                onClick={onPick && (() => onPick(disc, peg))}
              >
                <rect x={-width / 2} y={y} width={width} height={thickness} rx={0.45 * thickness} />
                {!golden && <text y={y + thickness / 2}>{disc}</text>}
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
