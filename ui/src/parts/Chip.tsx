import type { JSX } from "preact";
import { discColour } from "./colour";
import "./Chip.css";

/** A disc's number, in its colour. */
export function Chip({ disc }: { disc: number }): JSX.Element {
  return (
    <span class="chip" style={{ "--colour": discColour(disc) }}>
      {disc}
    </span>
  );
}
