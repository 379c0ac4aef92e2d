/** Someone who presses anything at all. `HANOI_SEED` picks another run. */
import assert from "node:assert/strict";
import { errors as playwright } from "playwright-core";
import { THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { CLASS, handInLines } from "./support/classroom.js";

const SEED = Number(process.env.HANOI_SEED ?? 1);
const STEPS_FROM_EACH_PAGE = 6;

const PAGES = [
  "?puzzle=classic-3A-3C",
  "?view=learn&page=course",
  "?learn=recursive&puzzle=classic-4A-4C",
  "?view=learn&page=temple",
  "?view=learn&page=about",
  "?view=puzzles&page=chapters",
  "?view=puzzles&page=editor",
  "?view=teach&page=checker",
  CLASS,
  "?view=teach&page=draft",
  "?view=teach&page=collect",
  "?exercises=order,arguments",
  "?view=records",
  "?assignment=classic-2A-2C,classic-3A-3C&predict=6",
];
const KEYS = [THREE_DISCS, "12", "13", "23", "31", "h", "u", "n", "p", "w", ".", ","];
const TEXTS = ["Ada", "63", "AC AB CB", "classic-4A-4C", "=<b>ليلى", handInLines(2).join("\n")];
const CONTROLS = "button, summary, select, textarea, input:not([type=file]), [data-peg]";
const EXPORT = "crates/game/tests/saves/version-1/export.json";

/** Gives a function that picks from a list. */
function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Run in the page: the controls that can be used now, and what each is. */
function usable(all) {
  const scope = document.querySelector("dialog[open]") ?? document;
  return all.flatMap((control, index) => {
    if (!scope.contains(control) || !control.checkVisibility()) return [];
    if (control.matches(":disabled, [aria-disabled=true]")) return [];
    const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    return { index, name: name.slice(0, 40), type: control.type, options: control.length };
  });
}

webTest("random actions on every page meet no error", async ({ page }, { site, errors }) => {
  const [pick, steps] = [picker(SEED), []];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("filechooser", (chooser) => chooser.setFiles(EXPORT).catch(() => {}));

  const useControl = async () => {
    const all = page.locator(CONTROLS);
    const [chosen, text] = [pick(await all.evaluateAll(usable)), pick(TEXTS)];
    if (!chosen) return;
    const [control, soon] = [all.nth(chosen.index), { timeout: 500 }];
    const isField = ["text", "textarea"].includes(chosen.type);
    steps.push(isField ? `fill "${chosen.name}": ${text.slice(0, 20)}` : `use "${chosen.name}"`);
    try {
      if (isField) await control.fill(text, soon);
      else if (chosen.options) await control.press("ArrowDown", soon);
      else await control.click({ ...soon, force: true });
      if (chosen.type === "text") await page.keyboard.press("Enter");
    } catch (error) {
      // The page may have moved on since it was looked at.
      const isGone = /not attached|not visible|outside of the viewport|not an <input>/;
      if (!(error instanceof playwright.TimeoutError || isGone.test(error.message))) throw error;
    }
  };
  const type = () => {
    const keys = pick(KEYS);
    steps.push(`type ${keys}`);
    return page.keyboard.type(keys);
  };
  const reload = () => {
    steps.push("reload");
    return page.reload();
  };
  const back = async () => {
    steps.push("back");
    await page.goBack();
    if (!page.url().startsWith(site.url)) await page.goForward();
  };
  const actions = [...Array(10).fill(useControl), type, type, type, reload, back];

  const isWell = async () => {
    await page.getByRole("main").first().waitFor({ state: "attached" });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const failure = page.locator(".failure").or(page.getByText(/stopped unexpectedly/));
    assert.deepEqual([...errors, ...(await failure.allTextContents())], []);
  };
  try {
    for (const query of PAGES) {
      steps.push(`open ${query}`);
      await page.goto(site.url + query);
      await isWell();
      for (let step = 0; step < STEPS_FROM_EACH_PAGE; step++) {
        await pick(actions)();
        await isWell();
      }
    }
  } catch (cause) {
    throw new Error(`With HANOI_SEED=${SEED}, after:\n${steps.join("\n")}`, { cause });
  }
});
