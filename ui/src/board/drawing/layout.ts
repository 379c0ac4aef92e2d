/** Where everything on a board goes, in pixels from its top left corner. */

export type Point = { x: number; y: number };

/** `signs` says whether each peg shows where its discs may go. */
type Shape = { pegs: number; discs: number; signs: boolean };

export type Layout = ReturnType<typeof layOut>;

/** In rem. A disc that is let go further from the board than this goes home. */
const REACH = 6;

export function layOut(width: number, height: number, rem: number, { pegs, discs, signs }: Shape) {
  const column = width / pegs;
  const labels = (signs ? 3.3 : 2) * rem;
  // Heights are in discs: the base, the rod, a lifted disc above it, and room for it to arc.
  const [base, shortestRod, air] = [0.6, Math.max(discs + 0.7, 4.5), 2.4];
  const room = Math.max(height - labels, 0);
  const fits = room / (base + shortestRod + air);
  // Any thicker, and the smallest disc would be a ball.
  const thickest = Math.max(0.17 * column, Math.min(0.36 * column, 2.5 * rem), 2.1 * rem);
  const thickness = fits < 8 ? Math.max(fits, 1) : Math.floor(Math.min(fits, thickest));
  // A tall board's rods take up some of what the discs cannot.
  const rod = Math.min(Math.max(room / thickness - base - air, shortestRod), shortestRod + 1);
  const spare = height - labels - thickness * (base + rod + air);
  const floor = Math.round(height - labels - base * thickness - 0.42 * spare);
  const rodTop = Math.round(floor - rod * thickness);
  const widest = 0.92 * column;
  const narrowest = Math.min(Math.max(2 * thickness, 0.22 * column), 0.45 * column);
  const centre = (peg: number): number => Math.round((peg + 0.5) * column);

  return {
    span: width,
    thickness,
    floor,
    rodTop,
    /** The height at which a disc is clear of every rod. */
    clear: rodTop - 0.75 * thickness,
    centre,
    discWidth: (disc: number): number =>
      2 *
      Math.round((narrowest + ((widest - narrowest) * (disc - 1)) / Math.max(discs - 1, 1)) / 2),
    /** The centre of a disc that has `level` discs under it. Half a pixel would leave a seam. */
    rest: (peg: number, level: number): Point => ({
      x: centre(peg),
      y: floor - level * thickness - Math.floor(thickness / 2),
    }),
    /** The nearest peg, unless the point is far off the board. */
    pegAt: ({ x, y }: Point): number | undefined =>
      Math.max(-x, x - width, -y, y - height) > REACH * rem
        ? undefined
        : Math.min(Math.max(Math.floor(x / column), 0), pegs - 1),
  };
}
