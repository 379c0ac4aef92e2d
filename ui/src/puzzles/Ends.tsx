import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import type { Card } from "../host";
import { Diagram } from "../parts/Diagram";
import "./Ends.css";

/** A puzzle in small: its start, and its goal. */
export function Ends({ start, goal }: Card): JSX.Element {
  return (
    <span class="ends" dir="ltr" aria-hidden>
      <Diagram pegs={start} />
      <ArrowRight />
      <Diagram pegs={goal} />
    </span>
  );
}
