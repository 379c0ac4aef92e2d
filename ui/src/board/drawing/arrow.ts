import type { Layout } from "./layout";

const SVG = "http://www.w3.org/2000/svg";

/** The hint, drawn from the tip of one rod to the tip of another. */
export class Arrow {
  readonly element = document.createElementNS(SVG, "svg");
  readonly #path = this.element.appendChild(document.createElementNS(SVG, "path"));

  constructor() {
    this.element.classList.add("arrow");
  }

  hide(): void {
    this.element.style.display = "none";
  }

  show(from: number, to: number, { centre, rodTop, thickness }: Layout): void {
    const [start, end, y] = [centre(from), centre(to), rodTop - 0.25 * thickness];
    const [top, barb] = [y - 2.5 * thickness, Math.max(0.22 * thickness, 5)];
    const curve = `M${start} ${y} C${start} ${top} ${end} ${top} ${end} ${y}`;
    const lean = Math.sign(start - end) * 0.35 * barb;
    const head = `M${end - barb + lean} ${y - 1.3 * barb + lean} L${end} ${y} l${barb + lean} ${-1.3 * barb - lean}`;
    this.#path.setAttribute("d", `${curve} ${head}`);
    this.element.style.display = "";
  }
}
