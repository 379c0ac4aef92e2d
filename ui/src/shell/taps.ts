const DOUBLE_TAP = { ms: 400, px: 24 };

/**
 * The first of two quick taps may close a dialog, open one, or take its button away. The second
 * was never meant for whatever is there next.
 */
export function ignoreSecondTaps(): void {
  let first: { event: MouseEvent; control: Element | null } | undefined;
  const isEcho = (event: MouseEvent): boolean =>
    !!first?.control &&
    event.timeStamp - first.event.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_TAP.px &&
    !(document.querySelector("dialog[open]") ?? document).contains(first.control);
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    if (isEcho(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      first = undefined;
    } else {
      first = { event, control: event.target.closest("button, dialog") };
    }
  };
  addEventListener("click", onClick, { capture: true });
  // A tap that slides a little is no click, and the board would take it for a drag.
  addEventListener("pointerdown", (event) => isEcho(event) && event.stopPropagation(), {
    capture: true,
  });
}
