/**
 * Every view and dialog at every size, and at the narrowest in the hardest languages.
 * `LOCALES=fr,vi` takes those instead. `SCREENSHOTS=folder` also saves a picture of each.
 */
import assert from "node:assert/strict";
import { join } from "node:path";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { messagesOf } from "./support/messages.js";
import { walk } from "./support/screens.js";

/** Runs in the page. */
function faults(touch) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (element) =>
    `“${(element.ariaLabel ?? element.textContent).trim().slice(0, 30) || element.className}”`;
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, svg *, .masthead");
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const scroller = (element) =>
    !element || scrolls(element) ? element : scroller(element.parentElement);
  const controls = "button, select, textarea, summary, input:not([type=checkbox])";
  const parts = [
    ...scope.querySelectorAll(`${controls}, p, h2, h3, dt, dd, .peg-label, .diagram, .badge`),
  ];
  const boxes = parts.filter(seen).map((element) => [element, element.getBoundingClientRect()]);
  const found = [];
  const splitsAWord = (element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts.nextNode(); ) {
      const text = texts.currentNode;
      if (text.parentElement.offsetWidth <= 1) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{Cased}\p{Script=Arabic}]{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) return true;
      }
    }
    return false;
  };

  for (const element of [
    document.documentElement,
    scope,
    ...scope.querySelectorAll("main, .page"),
  ]) {
    if (element.scrollWidth > element.clientWidth + 1)
      found.push(`${element.tagName} scrolls sideways`);
  }
  const play = scope.querySelector("main.play, main:has(.course), main:has(.lesson)");
  if (play?.scrollHeight > play?.clientHeight + 1) found.push("the board's view scrolls");
  const board = play?.querySelector(".board")?.getBoundingClientRect();
  // A lesson's board shares the screen with its method.
  if (board?.height < (play?.querySelector(".lesson") ? 110 : 150))
    found.push(`the board is ${board.height} px high`);

  for (const [index, [element, box]] of boxes.entries()) {
    // The class's table is meant to scroll sideways.
    const outside = !element.closest(".marks") && (box.left < -1 || box.right > innerWidth + 1);
    if (outside || (!scroller(element.parentElement) && box.bottom > innerHeight + 1))
      found.push(`${name(element)} is off the screen`);
    if (
      element.matches("button:not(.peg, .compact), dd") &&
      element.scrollWidth > element.clientWidth + 1
    )
      found.push(`${name(element)} is clipped`);
    // A tap anywhere on a radio's label chooses it.
    const { width, height } = element.matches("label > [type=radio]")
      ? element.parentElement.getBoundingClientRect()
      : box;
    if (touch && element.matches(controls) && Math.min(width, height) < 43.5)
      found.push(`${name(element)} is ${Math.round(width)} × ${Math.round(height)} px`);
    if (element.matches("button:not(.peg), dt, .peg-label") && splitsAWord(element))
      found.push(`${name(element)} breaks within a word`);
    // What sticks to an edge is meant to pass over what scrolls, and a peg's control is its column.
    const floats = (element) => element.closest(".footer, .peg, .keys-away, .over-board");
    for (const [other, { left, right, top, bottom }] of boxes.slice(index + 1)) {
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      const apart =
        element.contains(other) || floats(element) || floats(other) || element.matches("dialog h2");
      if (
        across > 2 &&
        down > 2 &&
        !apart &&
        scroller(element.parentElement) === scroller(other.parentElement)
      )
        found.push(`${name(element)} overlaps ${name(other)}`);
    }
  }
  return found;
}

/** Runs in the page. Later views' styles arrive in any order, so that must not matter. */
function changedByOrder() {
  const elements = [...document.body.querySelectorAll(":not(svg *)")];
  const looks = () =>
    elements.map((element) => {
      const { color, backgroundColor, font } = getComputedStyle(element);
      return [element.offsetWidth, element.offsetHeight, color, backgroundColor, font].join();
    });
  const later = [...document.querySelectorAll("style")].filter(({ nonce }) => nonce === "later");
  const before = looks();
  document.body.append(...later.toReversed());
  const after = looks();
  document.head.append(...later);
  return elements
    .filter((_, at) => before[at] !== after[at])
    .map(({ tagName, className }) => `${tagName}.${className} depends on the order of the styles`)
    .slice(0, 3);
}

const narrowest = (locale) => [320, 568, locale];
const ENGLISH = [
  [320, 568],
  [360, 640],
  [568, 320],
  [640, 360],
  [820, 1180],
  [1920, 1080],
];
const SIZES = process.env.LOCALES?.split(",").map(narrowest) ?? [
  ...ENGLISH,
  ...["de", "ru", "ar"].map(narrowest),
];

for (const [width, height, locale = "en"] of SIZES) {
  const touch = width < 1000;
  const options = {
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    locale,
    reducedMotion: "reduce",
  };
  const body = async (tab, { site }) => {
    const found = [];
    await walk(tab, site.url, messagesOf(locale), async (screen) => {
      // A screen fills in as its answers come, so a fault counts only if it lasts.
      const look = () => tab.page.evaluate(faults, touch);
      await eventually(look, [], 2_000).catch(async () =>
        found.push(...(await look()).map((fault) => `${screen}: ${fault}`)),
      );
      for (const fault of await tab.page.evaluate(changedByOrder))
        found.push(`${screen}: ${fault}`);
      for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
        await tab.page.emulateMedia({ colorScheme });
        await tab.page.locator(`html[data-theme=${colorScheme}]`).waitFor();
        const path = join(
          process.env.SCREENSHOTS,
          `${locale}-${width}-${colorScheme}-${screen}.png`,
        );
        await tab.page.screenshot({ path });
      }
    });
    assert.deepEqual(found, []);
  };
  webTest(`every view and dialog fits at ${width} × ${height} in ${locale}`, body, options);
}
