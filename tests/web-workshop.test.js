/** The workshop as a student meets it. What Python makes of programs is in web-python. */
import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { model, openExercise, run, student, write } from "./support/workshop.js";

const [STOP, FIRST] = ["if n == 0: return", "tower(n - 1, src, via, dst)"];
const [MOVE, SECOND] = ["move(n, src, dst)", "tower(n - 1, via, dst, src)"];

const linesOf =
  ({ page }, selector) =>
  () =>
    page.locator(selector).allTextContents();
const hasPython = (site) => site.served.some(({ name }) => name.startsWith("python/"));

webTest(
  "lines are ordered by tap, drag and key, and pegs chosen, with no Python",
  async (tab, { site }) => {
    const { page, devtools } = tab;
    await openExercise(tab, site, "order");
    const [order, line] = [
      linesOf(tab, ".blocks button"),
      (name) => page.getByRole("button", { name }),
    ];
    await line(STOP).tap();
    await line(MOVE).tap();
    await eventually(order, [STOP, MOVE, SECOND, FIRST]);

    const [from, to] = await Promise.all([FIRST, SECOND].map((name) => line(name).boundingBox()));
    for (const [type, box] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
      const touchPoints = box ? [{ x: box.x + 50, y: box.y + 20 }] : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await eventually(order, [STOP, MOVE, FIRST, SECOND]);
    await run(tab);
    await tab.sees(
      "[data-verdict=failed]",
      /2 discs\. Line 3 moves disc 2 from under disc 1\..*comes before both/,
    );
    await tab.sees("[data-lit=fault]", MOVE);
    await tab.passesAxe();

    await line(MOVE).press("ArrowDown");
    await eventually(order, [STOP, FIRST, MOVE, SECOND]);
    await tab.focusIs(MOVE);
    assert.equal((await run(tab))[0], "passed");
    await tab.shows("CCC");

    await tab.press("Next exercise");
    await page.getByLabel("Line 4, peg for src").waitFor();
    await tab.press("Run");
    await tab.sees("[data-verdict=failed]", "Line 3 still has a peg to choose.");
    const pegs = "src via dst src dst via dst src".split(" ");
    for (const [at, peg] of pegs.entries())
      await page.locator(".blocks select").nth(at).selectOption(peg);
    assert.equal((await run(tab))[0], "passed");
    await tab.passesAxe();
    await eventually(
      async () => JSON.parse(await tab.stored("workshop.json")).workshop.arguments.passed,
      true,
    );
    await page.goto(`${site.url}?page=workshop`);
    await tab.sees(".bench-heading :checked", "3 · Move a tower");
    assert.ok(!hasPython(site));
  },
);

webTest(
  "a failure is shown at its line, with its stack, and can be stepped",
  async (tab, { site }) => {
    const { page } = tab;
    await openExercise(tab, site, "tower");
    await run(tab, student("first-call-wrong.py"));
    const stack = linesOf(tab, ".stack li");
    await tab.shows("Cc");
    await tab.sees("[data-lit=fault]", `    ${MOVE}`);
    await eventually(stack, ["tower(n=2, src='A', dst='C', via='B') line 5"]);
    await tab.sees("[aria-live=polite]", /Line 5 puts disc 2 on disc 1\. The first recursive call/);
    await tab.passesAxe();

    await page.getByRole("combobox", { name: "Step by" }).selectOption("move");
    await tab.press("Step back");
    await tab.sees("[aria-live=polite]", "Move 1: disc 1 from A to C.");
    await eventually(stack, (calls) => /^tower\(n=2.* line 4,tower\(n=1.* line 5$/.test(calls));
    await page.getByRole("combobox", { name: "Step by" }).selectOption("line");
    await tab.press("Step back");
    await tab.shows("AA");
    await tab.sees("[aria-live=polite]", `Line 5: ${MOVE}`);

    await write(tab, model("tower"));
    await eventually(() => page.locator("[data-verdict], [data-lit]").count(), 0);
    await tab.sees(".run-outcome", /Line 5 puts disc 2/);
    for (const count of [1, 2, 3]) {
      await tab.press("Hint");
      await eventually(() => page.locator(".hints li").count(), count);
    }
  },
);

webTest(
  "typing is kept, starting again can be undone, and Tab goes on",
  async (tab, { site, open }) => {
    const { page } = tab;
    await openExercise(tab, site, "loop");
    const code = (tab) => async () => (await linesOf(tab, ".cm-line")()).join("\n");
    await write(tab, "");
    await page.keyboard.type("def tower");
    for (const key of ["(", ")", ":"]) await tab.press(key);
    await page.keyboard.type("\nx");
    await tab.press("Indent");
    const typed = "def tower():\n        x";
    await eventually(code(tab), typed);
    await page.keyboard.press("Tab");
    await tab.focusIs(/^(Indent|Run)$/);

    await page.getByRole("textbox").press("End");
    await page.keyboard.insertText("#".repeat(20_001));
    await tab.sees(".program .refusal", /at most 20,000 characters/);
    await eventually(code(tab), typed);

    await tab.press("Start again");
    await eventually(code(tab), /^def tower\(n, src, dst, via\):/);
    await eventually(
      async () => JSON.parse(await tab.stored("workshop.json")).workshop.loop.discarded,
      typed,
    );
    const other = await open();
    await openExercise(other, site, "loop");
    await other.press("Bring my program back");
    await eventually(code(other), typed);
  },
);

webTest("the course's end and the lesson lead to the workshop", async (tab, { site }) => {
  await tab.press("Learn");
  for (let step = 1; step < 10; step++) {
    await tab.page.locator(`[data-step='${step}']`).waitFor();
    await tab.press("Skip");
  }
  await tab.press("63");
  await tab.press("Write it yourself");
  await tab.page.waitForURL(/exercise=order$/);
  await tab.page.goto(`${site.url}?learn=recursive`);
  await tab.press("More options");
  await tab.press("Write it yourself");
  await tab.page.waitForURL(/exercise=order$/);
  await tab.page.goto(`${site.url}?exercise=ninth`);
  await tab.sees(".workshop .refusal", /exercise=ninth/);
});

webTest(
  "Python is fetched at the first Run, again after a failure, and then kept",
  async (tab, { site }) => {
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    await openExercise(tab, site, "tower");
    await write(tab, model("tower"));
    assert.ok(!hasPython(site));
    site.unreachable = /python\/.*zip/;
    await tab.press("Run");
    await tab.sees(".run-outcome", /needs a connection the first time/);
    site.unreachable = undefined;
    const progress = tab.page.locator(".downloading progress").waitFor();
    assert.equal((await Promise.all([run(tab), progress]))[0][0], "passed");

    site.unreachable = /./;
    await tab.page.reload();
    assert.equal((await run(tab, model("tower")))[0], "passed");
  },
);
