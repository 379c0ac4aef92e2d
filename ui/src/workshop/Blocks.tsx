/** The first two exercises, whose programs are arranged and not typed. */
import { GripVertical } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { speak } from "../speech/voice";
import { t } from "../text";
import type { ProgramProps } from "./program";
import "./Blocks.css";

const replaced = (all: string[], at: number, text: string): string[] =>
  all.map((own, index) => (index === at ? text : own));

const PEGS = ["src", "dst", "via"] as const;
/** A finger that moves less than this has tapped. */
const SLOP = 8;

const litness = ({ line, isFault }: ProgramProps, own: number) =>
  line === own ? (isFault ? "fault" : "now") : undefined;

/** A line is dragged, or moved by the arrow keys, or tapped and then its new place is. */
export function OrderBlocks(props: ProgramProps): JSX.Element {
  const [head = "", ...lines] = props.code.split("\n");
  const [picked, setPicked] = useState<string>();
  const [list, how] = [useRef<HTMLOListElement>(null), useId()];
  const [hasDragged, moved] = [useRef(false), useRef<number>(undefined)];
  // A node that is moved in the page loses the focus.
  useLayoutEffect(() => {
    list.current?.children[moved.current ?? -1]?.querySelector("button")?.focus();
    moved.current = undefined;
  });

  const latest = useRef(lines);
  latest.current = lines;
  const put = (text: string, place: number): void => {
    const order = latest.current.filter((other) => other !== text);
    if (place < 0 || place > order.length || latest.current[place] === text) return;
    order.splice(place, 0, text);
    moved.current = place;
    props.onChange([head, ...order].join("\n"));
    speak(t("workshop-line-aloud", { line: place + 2, code: text.trim() }));
  };
  const tap = (text: string, place: number): void => {
    if (hasDragged.current) return;
    if (picked) put(picked, place);
    setPicked(picked ? undefined : text);
  };
  const drag = (text: string, start: PointerEvent): void => {
    const dragging = new AbortController();
    const follow = ({ clientY }: PointerEvent): void => {
      hasDragged.current ||= Math.abs(clientY - start.clientY) > SLOP;
      const rows = [...(list.current?.children ?? [])].map((row) => row.getBoundingClientRect());
      const over = rows.findIndex(({ top, bottom }) => top <= clientY && clientY <= bottom);
      if (hasDragged.current) put(text, over);
    };
    const drop = (): void => {
      dragging.abort();
      // The click that ends a drag is no tap.
      setTimeout(() => Object.assign(hasDragged, { current: false }));
    };
    addEventListener("pointermove", follow, { signal: dragging.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, drop, { signal: dragging.signal });
  };
  const nudge = (text: string, place: number, event: KeyboardEvent): void => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    put(text, place + by);
  };
  return (
    <div class="blocks" dir="ltr" translate={false}>
      <p data-lit={litness(props, 1)}>{head}</p>
      <ol ref={list} start={2} aria-label={t("workshop-program")}>
        {lines.map((text, place) => (
          <li key={text} data-lit={litness(props, place + 2)}>
            <button
              type="button"
              aria-pressed={picked === text}
              aria-describedby={how}
              onClick={() => tap(text, place)}
              onPointerDown={(event) => drag(text, event)}
              onKeyDown={(event) => nudge(text, place, event)}
            >
              <span>{text.trim()}</span>
              <GripVertical aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      <p id={how} hidden>
        {t("workshop-order-how")}
      </p>
    </div>
  );
}

export function ArgumentBlocks(props: ProgramProps): JSX.Element {
  const [head = "", ...lines] = props.code.split("\n");
  const row = (text: string, place: number): JSX.Element => {
    // The odd pieces are the pegs.
    const pieces = text.split(/(\?|src|dst|via)/);
    const choose = (at: number, peg: string): void =>
      props.onChange(
        [head, ...replaced(lines, place, replaced(pieces, at, peg).join(""))].join("\n"),
      );
    const piece = (piece: string, at: number): JSX.Element =>
      at % 2 === 0 ? (
        <span key={at}>{at === 0 ? piece.trimStart() : piece}</span>
      ) : (
        <select
          key={at}
          value={piece}
          aria-label={t("workshop-argument", {
            line: place + 2,
            name: PEGS[(at - 1) / 2] ?? "src",
          })}
          onChange={({ currentTarget }) => choose(at, currentTarget.value)}
        >
          {(piece === "?" ? [piece, ...PEGS] : PEGS).map((peg) => (
            <option key={peg}>{peg}</option>
          ))}
        </select>
      );
    return (
      <li key={place} data-lit={litness(props, place + 2)}>
        <div>{pieces.map(piece)}</div>
      </li>
    );
  };
  return (
    <div class="blocks" dir="ltr" translate={false}>
      <p data-lit={litness(props, 1)}>{head}</p>
      <ol start={2} aria-label={t("workshop-program")}>
        {lines.map(row)}
      </ol>
    </div>
  );
}
