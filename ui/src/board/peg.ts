import type { Peg, PegView } from "../host";
import { BOARD_ROLES } from "../speech/webkitgtk";
import { exitSign, pegLabel, pegName } from "../text/board";
import { create, setLengths } from "./dom";
import type { Layout } from "./layout";
import type { Scene } from "./scene";

/** A peg's whole column: its control, its rod, its label, and the outline of a disc to come. */
export class PegControl {
  readonly peg: Peg;
  readonly element: HTMLButtonElement;
  /** The control with its captions. */
  readonly column: HTMLElement;
  readonly #ghost = create("span", "ghost");

  readonly #exits: Peg[] | undefined;

  constructor({ peg, exits }: PegView, scene: Scene, signs: boolean) {
    this.peg = peg;
    this.#exits = signs ? exits : undefined;
    this.element = create("button", "peg", create("span", "rod"), this.#ghost);
    const captions = [create("span", "peg-label", pegLabel(peg, scene))];
    if (signs) captions.push(create("span", "exits", exitSign(exits)));
    for (const caption of captions) caption.ariaHidden = "true";
    this.column = create(
      "div",
      peg === scene.goal.tower ? "column goal" : "column",
      this.element,
      ...captions,
    );
    this.column.role = "none";
    this.element.type = "button";
    this.element.role = BOARD_ROLES.peg;
    this.element.tabIndex = -1;
  }

  draw(stack: number[], { held, hint, goal }: Scene, layout: Layout): void {
    const name = pegName({ peg: this.peg, discs: stack }, this.peg === goal.tower, this.#exits);
    if (this.element.ariaLabel !== name) this.element.ariaLabel = name;

    const isTarget = held?.targets.includes(this.peg) ?? false;
    const hinted = hint?.to === this.peg && !held ? hint.disc : undefined;
    const coming = isTarget ? held?.disc : hinted;
    this.element.classList.toggle("target", coming !== undefined);
    if (coming === undefined) return;
    setLengths(this.#ghost, { width: layout.discWidth(coming), y: layout.rest(0, stack.length).y });
  }
}
