import type { Intent, Peg } from "../host";
import type { Point } from "./layout";

/** A press that wanders less than this is a tap. */
const SLOP = 10;
/** A click this soon after a drag is the browser's echo of the release. */
const ECHO_MS = 100;

export type Surface = {
  element: HTMLElement;
  pegAt(point: Point): Peg | undefined;
  heldFrom(): Peg | undefined;
  /** Shows where a drag is, or that it is over. */
  drag(drag: Drag | undefined): void;
  send(intent: Intent): void;
};

export type Drag = { from: Peg; point: Point };

/** Turns a pointer into drags. Taps are plain clicks, which is also what screen readers send. */
export function watchPointer(surface: Surface, onTap: (target: EventTarget | null) => void): void {
  const { element, pegAt, heldFrom, drag, send } = surface;
  let press: (Drag & { id: number; dragging: boolean }) | undefined;
  let droppedAt = Number.NEGATIVE_INFINITY;

  function locate({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function end(event: PointerEvent, to: Peg | undefined): void {
    if (press?.id !== event.pointerId) return;
    if (press.dragging) {
      droppedAt = event.timeStamp;
      drag(undefined);
      send({ type: "drop", from: press.from, to: to ?? null });
    }
    press = undefined;
  }

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || press?.dragging) return;
    const point = locate(event);
    const from = pegAt(point);
    press = from && { from, point, id: event.pointerId, dragging: false };
    droppedAt = Number.NEGATIVE_INFINITY;
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    // The button came up somewhere that we could not see.
    if (event.buttons === 0) return end(event, undefined);
    const { from, point: origin } = press;
    const point = locate(event);
    if (!press.dragging) {
      if (Math.hypot(point.x - origin.x, point.y - origin.y) < SLOP) return;
      // With another peg's disc in hand, a shaky press still means "put it here".
      if ((heldFrom() ?? from) !== from && pegAt(point) === from) return;
      press.dragging = true;
      element.setPointerCapture(press.id);
      send({ type: "grab", peg: from });
    }
    drag({ from, point });
  });

  // Whatever `touch-action` says, Chromium ends a quick drag in a fling, which swallows the next tap.
  element.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    passive: false,
  });

  element.addEventListener("pointerup", (event) => end(event, pegAt(locate(event))));
  element.addEventListener("pointercancel", (event) => end(event, undefined));
  element.addEventListener("click", (event) => {
    if (!press?.dragging && event.timeStamp - droppedAt > ECHO_MS) onTap(event.target);
  });
}
