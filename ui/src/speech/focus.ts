import { lenderTo } from "./webkitgtk";

/** The control that has the focus, if any has. */
export function focused(): HTMLElement | undefined {
  const element = lenderTo(document.activeElement);
  const real = element instanceof HTMLElement && element.isConnected && element !== document.body;
  return real ? element : undefined;
}

/** Where a view begins: on its board, or else on its heading. */
function beginning(): HTMLElement | null {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  return find(".peg[tabindex='0']") ?? find("main h2");
}

export function focusView(): void {
  beginning()?.focus();
}

/** A control that vanishes, as auto-solve's do at the goal, takes the focus with it. */
export function rescueFocus(): void {
  // The player has not asked to go anywhere.
  if (!focused()) beginning()?.focus({ preventScroll: true });
}

/** Safari does not focus a button that is clicked, and then there is nowhere to put the focus back. */
export function focusWhatIsClicked(): void {
  const onClick = ({ target, isTrusted }: MouseEvent): void => {
    if (!isTrusted || !(target instanceof Element)) return;
    const control = target.closest<HTMLElement>(":is(button, summary, input):not(.peg)");
    if (control !== focused()) control?.focus({ preventScroll: true, focusVisible: false });
  };
  addEventListener("click", onClick, { capture: true });
}
