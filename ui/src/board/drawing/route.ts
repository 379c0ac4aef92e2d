import type { Layout, Point } from "./layout";

const ARC_STEPS = 12;

/** From one point to another, bulging upwards. */
export function arc(from: Point, to: Point, rise: number): Point[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const angle = (Math.PI * step) / ARC_STEPS;
    const along = (1 - Math.cos(angle)) / 2;
    return {
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along - rise * Math.sin(angle),
    };
  });
}

/** A disc's way from anywhere to anywhere: up its rod, over the others, and down. */
export function route(from: Point, to: Point, layout: Layout, inHand: boolean): Point[] {
  const { clear, thickness } = layout;
  const over = { x: to.x, y: clear };
  // A dragged disc is in front of the board, on no rod, so it needs no way out.
  if (inHand) return [from, over, to];
  if (Math.abs(from.x - to.x) < 1) return [from, to];
  return [from, ...arc({ x: from.x, y: Math.min(from.y, clear) }, over, thickness), to];
}

export function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** Keyframes that travel through the points at an even speed. */
export function keyframes(points: Point[]): Keyframe[] {
  let length = 0;
  const stops = points.map((point, index) => {
    const previous = points[index - 1] ?? point;
    length += Math.hypot(point.x - previous.x, point.y - previous.y);
    return { point, distance: length };
  });
  return stops.map(({ point, distance }) => ({
    transform: translate(point),
    offset: distance / (length || 1),
  }));
}
