import { lenderTo } from "./webkitgtk";

/** The control that has the focus, if any has. */
export function focused(): HTMLElement | undefined {
  const element = lenderTo(document.activeElement);
  const real = element instanceof HTMLElement && element.isConnected && element !== document.body;
  return real ? element : undefined;
}

/** Puts the focus where a view begins: on its board, or else on its heading. */
export function focusView(): void {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  (find(".peg[tabindex='0']") ?? find("main h2"))?.focus();
}

/** A control that vanishes, as auto-solve's do at the goal, takes the focus with it. */
export function rescueFocus(): void {
  if (!focused()) focusView();
}
