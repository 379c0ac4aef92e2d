import { discColour } from "../../parts/colour";
import { create } from "./dom";
import type { Layout, Point } from "./layout";
import { keyframes, route, translate } from "./route";

/** One disc on the board, which can be sent somewhere new at any moment. */
export class Disc {
  readonly element: HTMLElement;
  #target: Point = { x: Number.NaN, y: Number.NaN };
  #flight: Animation | undefined;
  #inHand = false;

  constructor(size: number) {
    this.element = create("div", "disc", String(size));
    this.element.style.setProperty("--colour", discColour(size));
    this.element.dataset.disc = String(size);
  }

  isBoundFor({ x, y }: Point): boolean {
    return this.#target.x === x && this.#target.y === y;
  }

  /** Is there at once. */
  place(target: Point): void {
    this.#flight?.cancel();
    this.#flight = undefined;
    this.#inHand = false;
    if (this.isBoundFor(target)) return;
    this.#target = target;
    this.element.style.transform = translate(target);
  }

  carry(point: Point): void {
    this.place(point);
    this.#inHand = true;
  }

  fly(target: Point, layout: Layout, duration: number): void {
    const way = route(this.#seenAt(), target, layout, this.#inHand);
    this.place(target);
    this.#flight = this.element.animate(keyframes(way), {
      duration,
      easing: "cubic-bezier(0.3, 0.2, 0.3, 1)",
    });
  }

  #seenAt(): Point {
    if (this.#flight?.playState !== "running") return this.#target;
    const { e: x, f: y } = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x, y };
  }
}

/** A shake of the head. It uses `translate`, which adds to any flight under way. */
export function shake(element: HTMLElement): void {
  element.animate({ translate: [0, -8, 7, -5, 3, 0].map((x) => `${x}px`) }, 320);
}
