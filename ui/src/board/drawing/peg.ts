import { discColour } from "../../parts/colour";
import { create, setLengths } from "./dom";
import type { Layout } from "./layout";
import type { Peg, PegScene, Scene } from "./scene";

/** A peg's whole column: its control, its rod, its label, and the outlines of discs to come. */
export class PegControl {
  readonly peg: Peg;
  readonly element: HTMLButtonElement;
  /** The control with its captions. */
  readonly column: HTMLElement;
  readonly #ghost = create("span", "ghost");
  readonly #outlines = create("span", "outlines");
  readonly #label = create("span", "peg-label");
  #caption = "";

  constructor({ peg, sign, isGoal }: PegScene, role: string | null) {
    this.peg = peg;
    this.element = create("button", "peg", create("span", "rod"), this.#ghost);
    const captions = [this.#outlines, this.#label];
    if (sign) captions.push(create("span", "exits", sign));
    for (const caption of captions) caption.ariaHidden = "true";
    this.column = create("div", isGoal ? "column goal" : "column", this.element, ...captions);
    this.column.role = "none";
    this.element.type = "button";
    this.element.role = role;
    this.element.tabIndex = -1;
    this.element.dataset.peg = peg;
  }

  draw(scene: PegScene, { held, hint, won }: Scene, layout: Layout): void {
    const { name, label, parameter, discs, outline } = scene;
    // Writing the same words again would undo a browser's translation of them.
    if (this.#caption !== `${label} ${parameter}`)
      this.#label.replaceChildren(
        label,
        ...(parameter ? [" ", create("code", "", parameter)] : []),
      );
    this.#caption = `${label} ${parameter}`;
    if (this.element.ariaLabel !== name) this.element.ariaLabel = name;
    this.column.classList.toggle("won", won && discs.length > 0);
    const fit = (element: HTMLElement, disc: number, level: number): HTMLElement => {
      setLengths(element, { width: layout.discWidth(disc), y: layout.rest(0, level).y });
      element.style.setProperty("--colour", discColour(disc));
      return element;
    };
    const missing = [...outline.entries()].filter(([level, disc]) => discs[level] !== disc);
    this.#outlines.replaceChildren(
      ...missing.map(([level, disc]) => fit(create("span", "outline"), disc, level)),
    );

    const isTarget = held?.targets.includes(this.peg) ?? false;
    const hinted = hint?.to === this.peg && !held ? hint.disc : undefined;
    const coming = isTarget ? held?.disc : hinted;
    this.element.classList.toggle("target", coming !== undefined);
    if (coming !== undefined) fit(this.#ghost, coming, discs.length);
  }
}
