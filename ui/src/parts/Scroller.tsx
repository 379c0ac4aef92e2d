import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Scroller.css";

type Props = { label: string; class: string; children: ComponentChildren };

/** `scrollIntoView` would move everything around the box as well. */
function reveal(box: HTMLElement): void {
  const current = box.querySelector("[aria-current=true]")?.getBoundingClientRect();
  if (!current) return;
  const { top, bottom } = box.getBoundingClientRect();
  box.scrollTop += Math.min(current.top - top, Math.max(current.bottom - bottom, 0));
}

/** A box that the keyboard can scroll, and that keeps its current item in view. */
export function Scroller({ label, class: name, children }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (box.current && reveal(box.current)));
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => box.current && reveal(box.current));
    if (box.current) resizes.observe(box.current);
    return () => resizes.disconnect();
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit gives a scrolling box no stop of its own
    <section ref={box} class={`scroller ${name}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
