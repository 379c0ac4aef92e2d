import { Arrow } from "./arrow";
import { throwConfetti } from "./confetti";
import { Disc, shake } from "./disc";
import { create, setLengths } from "./dom";
import { type Layout, layOut, type Point } from "./layout";
import { PegControl } from "./peg";
import { type Drag, watchPointer } from "./pointer";
import type { Options, Peg, Scene } from "./scene";
import "./board.css";

/** What the pegs' controls are built from. */
function plan({ pegs }: Scene): string {
  return pegs.map(({ isGoal, sign }) => [isGoal, sign]).join();
}

/** Draws a scene, and reports what the player does to it. It holds no rule of the game. */
export class Board {
  readonly #element: HTMLElement;
  readonly #options: Options;
  readonly #row = create("div", "pegs");
  readonly #pieces = create("div", "pieces");
  readonly #arrow = new Arrow();
  readonly #resizes = new ResizeObserver(() => this.#fit());
  #pegs: PegControl[] = [];
  #discs: Disc[] = [];
  #scene: Scene;
  #layout: Layout;
  #drag: Drag | undefined;
  /** The one peg that Tab stops at. */
  #cursor = 0;

  constructor(element: HTMLElement, scene: Scene, options: Options) {
    this.#element = element;
    this.#options = options;
    this.#scene = scene;
    this.#row.role = options.roles.row;
    this.#row.ariaLabel = scene.name;
    this.#pieces.ariaHidden = "true";
    element.append(create("div", "base"), this.#row, this.#pieces);
    this.#layout = this.#measure();
    this.#buildPegs();
    this.#buildDiscs();
    this.#resizes.observe(element);

    const surface = {
      element,
      report: options.onGesture,
      pegAt: (point: Point) => this.#pegAt(point),
      heldFrom: () => this.#scene.held?.from,
      drag: (drag: Drag | undefined) => this.#follow(drag),
      letHang: () => this.#draw(0),
    };
    watchPointer(surface, (target) => {
      const control = this.#pegs.find(({ element }) => element.contains(target as Node));
      if (control) options.onGesture({ type: "activate", peg: control.peg });
    });
    this.#row.addEventListener("keydown", (event) => this.#walk(event));
    this.#row.addEventListener("focusin", ({ target }) => {
      const index = this.#pegs.findIndex(({ element }) => element === target);
      if (index >= 0) this.#setCursor(index);
    });
  }

  /** Shows a new scene. A disc takes `flightMs` to get to its new place; 0 means no motion. */
  show(scene: Scene, flightMs: number): void {
    const before = this.#scene;
    this.#scene = scene;
    if (scene.name !== before.name) this.#row.ariaLabel = scene.name;
    const newPegs = plan(scene) !== plan(before);
    if (newPegs) this.#buildPegs();
    if (newPegs || scene.discs !== before.discs) this.#buildDiscs();
    else this.#draw(flightMs);
  }

  /** Says no: to lifting from a peg, or to where a disc was to go. */
  refuse(culprit: Peg | number): void {
    const piece =
      typeof culprit === "number" ? this.#discs[culprit - 1] : this.#pegs[this.#indexOf(culprit)];
    if (piece) shake(piece.element);
  }

  celebrate(): void {
    const heights = this.#scene.pegs.map(({ discs }) => discs.length);
    throwConfetti(this.#pieces, heights.indexOf(Math.max(...heights)), this.#layout);
  }

  focus(): void {
    this.#pegs[this.#cursor]?.element.focus({ preventScroll: true });
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  #buildPegs(): void {
    const hadFocus = this.#row.contains(document.activeElement);
    this.#pegs = this.#scene.pegs.map((peg) => new PegControl(peg, this.#options.roles.peg));
    this.#row.replaceChildren(...this.#pegs.map(({ column }) => column));
    this.#setCursor(0);
    if (hadFocus) this.focus();
  }

  #buildDiscs(): void {
    const { discs } = this.#scene;
    this.#discs = Array.from({ length: discs }, (_, index) => new Disc(index + 1));
    this.#pieces.replaceChildren(this.#arrow.element, ...this.#discs.map(({ element }) => element));
    this.#fit();
  }

  #measure(): Layout {
    const { clientWidth, clientHeight } = this.#element;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { pegs, discs } = this.#scene;
    const signs = pegs.some(({ sign }) => sign);
    return layOut(clientWidth, clientHeight, rem, { pegs: pegs.length, discs, signs });
  }

  #fit(): void {
    this.#layout = this.#measure();
    const { span, thickness, floor, rodTop, discWidth } = this.#layout;
    this.#element.classList.toggle("fine", thickness < 8);
    setLengths(this.#element, { span, thickness, floor, tip: rodTop });
    for (const [index, { element }] of this.#discs.entries()) {
      setLengths(element, { width: discWidth(index + 1) });
    }
    this.#draw(0);
  }

  #draw(flightMs: number): void {
    const [{ pegs, held, hint, marked }, layout] = [this.#scene, this.#layout];
    const places = new Map<Disc, Point>();
    for (const [index, peg] of pegs.entries()) {
      this.#pegs[index]?.draw(peg, this.#scene, layout);
      for (const [level, size] of peg.discs.entries()) {
        const [disc, rest] = [this.#discs[size - 1], layout.rest(index, level)];
        const lifted = !!held && size >= held.disc && size < held.disc + held.count;
        disc?.element.classList.toggle("held", lifted);
        disc?.element.classList.toggle(
          "marked",
          !!marked && size >= marked[0] && size <= marked[1],
        );
        if (!disc || (lifted && this.#drag?.from === held.from)) continue;
        places.set(disc, lifted ? { ...rest, y: layout.clear + this.#inHand(size) } : rest);
      }
    }
    this.#move(places, flightMs);
    this.#follow(this.#drag);
    if (hint) this.#arrow.show(this.#indexOf(hint.from), this.#indexOf(hint.to), layout);
    else this.#arrow.hide();
  }

  /** Only one disc is ever in flight, so none can pass through another. */
  #move(places: Map<Disc, Point>, flightMs: number): void {
    const moving = [...places].filter(([disc, place]) => !disc.isBoundFor(place));
    if (moving.length === 0) return;
    const flier = moving.length === 1 && flightMs > 0 ? moving[0]?.[0] : undefined;
    for (const [disc, place] of places) {
      if (disc === flier) disc.fly(place, this.#layout, flightMs);
      else disc.place(place);
    }
  }

  #follow(drag: Drag | undefined): void {
    this.#drag = drag;
    const { held } = this.#scene;
    const carrying = drag && drag.from === held?.from;
    for (let size = held?.disc ?? 0; carrying && size < held.disc + held.count; size++) {
      this.#discs[size - 1]?.carry({ ...drag.point, y: drag.point.y + this.#inHand(size) });
    }
    const over = carrying ? this.#pegAt(drag.point) : undefined;
    for (const { peg, element } of this.#pegs) element.classList.toggle("over", peg === over);
  }

  /** How far a held disc is below the middle of all that is held. */
  #inHand(size: number): number {
    const { held } = this.#scene;
    return held ? (size - held.disc - (held.count - 1) / 2) * this.#layout.thickness : 0;
  }

  #walk(event: KeyboardEvent): void {
    const [here, count] = [this.#cursor, this.#pegs.length];
    const stops: Record<string, number> = {
      ArrowLeft: here + count - 1,
      ArrowRight: here + 1,
      Home: 0,
      End: count - 1,
    };
    const stop = stops[event.key];
    if (stop === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#pegs[stop % count]?.element.focus();
  }

  #setCursor(cursor: number): void {
    this.#cursor = cursor;
    for (const [index, { element }] of this.#pegs.entries()) {
      element.tabIndex = index === cursor ? 0 : -1;
    }
  }

  #pegAt(point: Point): Peg | undefined {
    return this.#pegs[this.#layout.pegAt(point) ?? -1]?.peg;
  }

  #indexOf(peg: Peg): number {
    return this.#pegs.findIndex((control) => control.peg === peg);
  }
}
