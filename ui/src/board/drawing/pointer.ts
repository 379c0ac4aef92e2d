import type { Point } from "./layout";
import type { Gesture, Peg } from "./scene";

/** A press that wanders this far begins to carry its disc. */
const DRAG_PX = 10;
/** One that never gets this far was meant as a tap, though the browser may not think so. */
const TAP_PX = 28;
/** A click this soon after a drag is the browser's echo of the release. */
const ECHO_MS = 100;

export type Surface = {
  element: HTMLElement;
  pegAt(point: Point): Peg | undefined;
  heldFrom(): Peg | undefined;
  /** Shows where a drag is, or that it is over. */
  drag(drag: Drag | undefined): void;
  /** Puts a disc that was dragged only a little above its peg, still held. */
  letHang(): void;
  report(gesture: Gesture): void;
};

export type Drag = { from: Peg; point: Point };

/** Turns a pointer into drags. Taps are plain clicks, which is also what screen readers send. */
export function watchPointer(surface: Surface, onTap: (target: EventTarget | null) => void): void {
  const { element, pegAt, heldFrom, drag, letHang, report } = surface;
  let press: (Drag & { id: number; dragging: boolean; reach: number }) | undefined;
  let droppedAt = Number.NEGATIVE_INFINITY;

  function locate({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function end(event: PointerEvent, to: Peg | undefined): void {
    if (press?.id !== event.pointerId) return;
    const { from, dragging, reach } = press;
    press = undefined;
    if (reach < DRAG_PX) return;
    droppedAt = event.timeStamp;
    drag(undefined);
    if (!dragging) {
      if (to) report({ type: "activate", peg: from });
    } else if (reach >= TAP_PX || !to) {
      report({ type: "drop", from, to: to ?? null });
    } else {
      letHang();
    }
  }

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || press?.dragging) return;
    const point = locate(event);
    const from = pegAt(point);
    press = from && { from, point, id: event.pointerId, dragging: false, reach: 0 };
    droppedAt = Number.NEGATIVE_INFINITY;
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    // The button came up somewhere that we could not see.
    if (event.buttons === 0) return end(event, undefined);
    const { from, point: origin } = press;
    const point = locate(event);
    press.reach = Math.max(press.reach, Math.hypot(point.x - origin.x, point.y - origin.y));
    if (!press.dragging) {
      if (press.reach < (heldFrom() ? TAP_PX : DRAG_PX)) return;
      // With another peg's disc in hand, a shaky press still means "put it here".
      if ((heldFrom() ?? from) !== from && pegAt(point) === from) return;
      press.dragging = true;
      element.setPointerCapture(press.id);
      report({ type: "grab", peg: from });
    }
    drag({ from, point });
  });

  // Whatever `touch-action` says, Chromium ends a quick drag in a fling, which swallows the next tap.
  element.addEventListener(
    "touchmove",
    (event) => press && press.reach >= DRAG_PX && event.preventDefault(),
    {
      passive: false,
    },
  );

  element.addEventListener("pointerup", (event) => end(event, pegAt(locate(event))));
  element.addEventListener("pointercancel", (event) => end(event, undefined));
  element.addEventListener("click", (event) => {
    if (!press?.dragging && event.timeStamp - droppedAt > ECHO_MS) onTap(event.target);
  });
}
