import { discColour } from "../../parts/colour";
import { create } from "./dom";
import type { Layout } from "./layout";
import { arc, keyframes } from "./route";

const PIECES = 36;

/** Throws confetti from the top of a peg, and clears it away. */
export function throwConfetti(stage: HTMLElement, peg: number, layout: Layout): void {
  const { centre, rodTop, floor, span } = layout;
  for (let index = 1; index <= PIECES; index++) {
    const piece = stage.appendChild(create("i", "confetti"));
    piece.style.background = discColour(index);
    const landing = {
      x: span * (0.04 + 0.92 * Math.random()),
      y: floor * (0.6 + 0.4 * Math.random()),
    };
    const way = keyframes(arc({ x: centre(peg), y: rodTop }, landing, rodTop * Math.random()));
    const spin = 900 * Math.random();
    const frames = way.map(({ transform }, step) => ({
      transform: `${transform} rotate(${(spin * step) / way.length}deg)`,
      opacity: Math.min(1, (way.length - 1 - step) / 3),
    }));
    piece.animate(frames, { duration: 900 + 700 * Math.random(), easing: "ease-out" }).onfinish =
      () => piece.remove();
  }
}
