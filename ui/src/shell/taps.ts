const DOUBLE_TAP = { ms: 400, px: 24 };

/**
 * The first of two quick taps may close a dialog, open one, or take its button away. The second
 * was never meant for whatever is there next.
 */
export function ignoreSecondTaps(): void {
  let first: { event: MouseEvent; control: Element | null } | undefined;
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const dialog = document.querySelector("dialog[open]");
    const isEcho =
      first?.control &&
      event.timeStamp - first.event.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_TAP.px &&
      !(dialog ?? document).contains(first.control);
    if (isEcho) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    first = isEcho ? undefined : { event, control: event.target.closest("button, dialog") };
  };
  addEventListener("click", onClick, { capture: true });
}
