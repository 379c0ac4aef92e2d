import type { ComponentChildren, JSX } from "preact";
import { board } from "../host/game";
import "./Stage.css";

type Props = { class?: string; beside?: ComponentChildren; children: ComponentChildren };

/** A view that is given over to the board, with its bars and controls around it. */
export function Stage({ class: name = "", beside, children }: Props): JSX.Element {
  return (
    <main class={`play ${name} ${board.value.covered ? "covered" : ""}`}>
      <div class="stage">{children}</div>
      {beside}
    </main>
  );
}
