/**
 * How Orca is made to speak in WebKitGTK, where the standard means are silent.
 *
 * There, Orca 43 and 48 speak no live region and no change to a focused element's name. They do
 * speak a move of the focus. So each message gets a fresh, unseen element named with it, which
 * borrows the focus from the real control and passes keys on to it. And only inside a menubar does
 * Orca let letters and digits through to the page, so the board is one.
 */

import { sentences } from "../text/format";
import { CHOOSERS, choiceOf, choose } from "./choosers";

export const IS_WEBKITGTK =
  /(X11|Linux).*AppleWebKit/.test(navigator.userAgent) &&
  !/Chrom|Android/.test(navigator.userAgent);

export const BOARD_ROLES = IS_WEBKITGTK
  ? { row: "menubar", peg: "menuitem" }
  : { row: "toolbar", peg: null };

/** Orca drops the news of a new focus if the old one has vanished, and it can lag by seconds. */
const LINGER_MS = 8000;

/** What a choice leads to is told within this time, if at all. */
const NEWS_MS = 300;

let loan: { lender: HTMLElement; borrower: HTMLElement } | undefined;

/** The control that an element has borrowed the focus from, or else the element itself. */
export function lenderTo(element: Element | null): Element | null {
  return loan?.borrower.contains(element) ? loan.lender : element;
}

function passOn(event: KeyboardEvent, lender: HTMLElement): void {
  const { key } = event;
  if (lender.matches(CHOOSERS) && key !== "Tab") {
    lender.focus();
    if (!choose(lender, event)) return;
    event.preventDefault();
    // Orca may miss so quick a change, so the choice is told even if no news comes of it.
    setTimeout(() => document.activeElement?.matches(CHOOSERS) && speakByFocus(""), NEWS_MS);
  } else if (lender.matches("[type=text], textarea, [contenteditable]") && key !== "Tab") {
    // The key's default action happens wherever the focus is once this handler is done.
    lender.focus();
  } else if (key === "Enter" || key === " ") {
    event.preventDefault();
    lender.click();
  } else if (key === "Tab") {
    // The lender is just behind the borrower, and Shift+Tab must pass it by.
    const { tabIndex } = lender;
    lender.tabIndex = -1;
    setTimeout(() => Object.assign(lender, { tabIndex }));
  } else {
    event.stopPropagation();
    if (!lender.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  }
}

export function speakByFocus(news: string): void {
  const lender = lenderTo(document.activeElement);
  if (!(lender instanceof HTMLElement) || lender === document.body) return;
  // The move of the focus cuts off what Orca was about to say of the choice itself.
  const words =
    lender === document.activeElement && lender.matches(CHOOSERS)
      ? sentences(choiceOf(lender), news)
      : news;

  const speaker = document.createElement("span");
  speaker.role = "menuitem";
  // Orca takes two elements of the same name for one, and would not say the second.
  speaker.ariaLabel = document.activeElement?.ariaLabel === words ? `${words}\u00a0` : words;
  speaker.tabIndex = -1;
  const borrower = document.createElement("span");
  borrower.className = "unseen";
  borrower.role = lender.role === "menuitem" ? "none" : "menubar";
  borrower.append(speaker);
  borrower.addEventListener("keydown", (event) => passOn(event, lender));
  borrower.addEventListener("click", (event) => {
    event.stopPropagation();
    lender.click();
  });
  borrower.addEventListener("focusout", () => {
    // When the whole window loses the focus, the speaker is still where it will come back to.
    if (document.activeElement === speaker) return;
    delete lender.dataset.lentFocus;
    setTimeout(() => borrower.remove(), LINGER_MS);
  });

  const ringed = lender.matches(":focus-visible, [data-lent-focus]");
  (lender.closest("details:not([open])") ?? lender.closest("label") ?? lender).after(borrower);
  speaker.focus({ preventScroll: true });
  loan = { lender, borrower };
  if (ringed) lender.dataset.lentFocus = "";
}
