/** The first minute, the win, and finding the way about. */
import assert from "node:assert/strict";
import { eventually, SLIPPED, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const PERFECT = "AC AB CB AC BA BC AC";
const DESKTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

const count = (tab, selector, expected) =>
  eventually(() => tab.page.locator(selector).count(), expected);
const isAt = (tab, query) => eventually(() => new URL(tab.page.url()).search, query);
const accented = (tab) => tab.page.locator(".primary").allTextContents();

/** A finger goes down on a peg, and comes up this far from where `to` has its centre. */
async function slide(tab, from, to, { dx = 0, dy = 0 }) {
  const [start, end] = [await tab.centre(from), await tab.centre(to)];
  const send = (type, ...touchPoints) =>
    tab.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", start);
  await send("touchMove", { x: end.x + dx, y: end.y + dy });
  await send("touchEnd");
}

webTest("the first screen shows the goal and the rule, in the input's own words", async (tab) => {
  await tab.sees(
    ".message",
    /^Tap or drag the discs to C.*\nA disc never goes on a smaller one\.$/,
  );
  await count(tab, ".goal .outline", 3);
  assert.deepEqual(await accented(tab), ["Start the course"]);
  await tab.press("How to play");
  await count(tab, "dialog .diagram", 3);
  await count(tab, "dialog kbd", 0);
  await tab.page.keyboard.press("Escape");
  await tab.sees(".message", /^Take the tower to C with the keys 1 to 3/);
  await tab.tap("A");
  await tab.sees(".message", /^Now tap a peg/);
  await tab.tap("B AC BC AB CA CB AB");
  await count(tab, ".outline", 0);
  await tab.sees(".message", /A whole tower on B.*belongs on C/);
  await tab.press("How to play");
  await tab.sees("dialog kbd", "1");
});

webTest(
  "a disc keeps its colour, and its neighbours differ in lightness",
  async (tab, { site }) => {
    const colours = () =>
      tab.page.$$eval("[data-disc]", (discs) =>
        discs.map((element) => getComputedStyle(element).backgroundColor),
      );
    const three = await colours();
    await tab.page.goto(`${site.url}?puzzle=classic-16A-16C`);
    await count(tab, "[data-disc]", 16);
    const sixteen = await colours();
    assert.deepEqual(sixteen.slice(0, 3), three);
    const lightness = sixteen.map((colour) => Number(/[\d.]+/.exec(colour)[0]));
    for (let disc = 1; disc < 16; disc++)
      assert.ok(Math.abs(lightness[disc] - lightness[disc - 1]) > 0.15);
  },
);

webTest("a win is on the board, and Enter takes the next thing to try", async (tab) => {
  await tab.page.keyboard.type(SLIPPED);
  await tab.sees(
    ".result",
    /^Well done!Solved in 9 moves, in \d+\.\d\ds\. Can you do it in 7\?.*first record/,
  );
  await tab.sees("[aria-live=polite]", /^Well done! 2 stars\..*Press Enter: Play again\.$/);
  await count(tab, "dialog", 0);
  await tab.passesAxe();
  await tab.page.keyboard.press("Enter");
  await tab.shows("AAA");

  // The last move is made with Enter, which is then held.
  await tab.page.keyboard.type(THREE_DISCS.slice(0, -1));
  await tab.page.locator("[data-peg=C]").focus();
  await tab.page.keyboard.down("Enter");
  await tab.sees(".result", /^Perfect!.*Your best, by 2 moves/);
  await tab.holdKey("Enter", 3);
  assert.deepEqual(await accented(tab), ["Try 4 discs"]);
  await tab.press("Review");
  await tab.sees("dialog .review", /^No slips/);
  await count(tab, "dialog .chart", 0);
  await tab.page.keyboard.press("Escape");
  await count(tab, "dialog", 0);
  await tab.page.keyboard.press("Enter");
  await tab.shows("AAAA");
});

webTest("a game with help says so, and shows no stars", async (tab) => {
  for (const help of ["h", "."]) {
    await tab.page.keyboard.type(`n${help}${THREE_DISCS.slice(help === "." ? 2 : 0)}`);
    await tab.sees(".result h3", "Solved, with help");
    await count(tab, ".result .stars", 0);
    await tab.page.keyboard.type("n");
    await count(tab, ".result", 0);
  }
});

webTest(
  "the map shows the shortest way only once it can set no record",
  async (tab) => {
    await tab.page.getByText("Map", { exact: true }).click();
    await tab.sees(".map p", /appears when you finish/);
    await count(tab, ".map .shortest", 0);
    await tab.page.keyboard.press("h");
    await count(tab, ".map .shortest", 1);
  },
  DESKTOP,
);

webTest(
  "a board that has not got the keys says so, and Escape returns them",
  async (tab, { site }) => {
    await tab.page.keyboard.press("Shift");
    await tab.page.getByRole("button", { name: "Settings" }).focus();
    await tab.page.keyboard.press("1");
    await tab.sees("[aria-live=polite]", /^Press Esc/);
    await tab.page.keyboard.press("Escape");
    await count(tab, ".keys-away", 0);
    await tab.page.keyboard.type("13");
    await tab.shows("CAA");

    await tab.page.goto(`${site.url}?view=learn&page=lesson`);
    await tab.page.locator(".lesson-bar select").last().selectOption("4");
    await tab.page.locator(".lesson-bar select").last().press(".");
    await tab.sees(".keys-away", /^Press Esc/);
    await tab.page.keyboard.press("Escape");
    await tab.page.keyboard.press(".");
    await tab.shows("BAAA");
  },
  DESKTOP,
);

webTest("behind Help or Settings the clock waits, and the board is hidden", async (tab) => {
  await tab.page.clock.install();
  await tab.tap("AC");
  for (const name of ["How to play", "Settings"]) {
    await tab.press(name);
    await eventually(
      () => tab.page.$eval(".pieces", (element) => getComputedStyle(element).opacity),
      "0",
    );
    await eventually(async () => {
      const before = await tab.page.locator("[data-stat=time]").textContent();
      await tab.page.clock.runFor(3_000);
      return before === (await tab.page.locator("[data-stat=time]").textContent());
    }, true);
    await tab.page.keyboard.press("Escape");
    await count(tab, ".covered", 0);
  }
});

webTest("Settings stays open while auto-solve finishes", async (tab) => {
  await tab.press("Auto-solve");
  await tab.press("Settings");
  await tab.sees(".result h3", "Auto-solved");
  await tab.sees("dialog h2", "Settings");
});

webTest("a double tap on a dialog's button does not reach the board", async (tab) => {
  await tab.press("Rules: Classic");
  const box = await tab.page.getByRole("button", { name: /^Cyclic/ }).boundingBox();
  const [x, y] = [box.x + 20, box.y + box.height / 2];
  const tap = (timestamp) =>
    Promise.all(
      ["mousePressed", "mouseReleased"].map((type) =>
        tab.devtools.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          button: "left",
          clickCount: 1,
          timestamp,
        }),
      ),
    );
  const now = Date.now() / 1000;
  await tap(now);
  await count(tab, ".exits", 3);
  assert.equal(
    await tab.page.evaluate(([x, y]) => document.elementFromPoint(x, y).dataset.peg, [x, y]),
    "A",
  );
  await tap(now + 0.2);
  await tab.tap("AB");
  await tab.shows("BAA");
});

webTest(
  "the nearest peg takes a disc that is dropped off the board, or a tap that slides",
  async (tab) => {
    const { height } = await tab.page.locator(".board").boundingBox();
    await slide(tab, "A", "C", { dy: height / 2 + 30 });
    await tab.shows("CAA");
    await slide(tab, "A", "B", { dy: -height / 2 - 30 });
    await tab.shows("CBA");
    await slide(tab, "C", "C", { dy: 17 });
    await count(tab, ".held", 1);
    await slide(tab, "B", "B", { dx: 17 });
    await tab.shows("BBA");
  },
);

webTest("the history's sheet leaves the board and a refusal in view", async (tab) => {
  await tab.tap("AC");
  await tab.press("Move history");
  await tab.page.getByLabel("Type a move").fill("a c");
  await tab.page.keyboard.press("Enter");
  await tab.sees("dialog .refusal", /^Disc 2 is too big/);
  const bottomOf = async (selector) => {
    const { y, height } = await tab.page.locator(selector).first().boundingBox();
    return y + height;
  };
  await eventually(
    async () =>
      (await bottomOf(".peg-label")) <= (await tab.page.locator("dialog").boundingBox()).y,
    true,
  );
});

webTest("each view, page and puzzle has an address", async (tab) => {
  await isAt(tab, "");
  await tab.press("More discs");
  await isAt(tab, "?puzzle=classic-4A-4C");
  await tab.tap("AB");
  await tab.press("Puzzles");
  await tab.page.getByLabel("Editor").tap();
  await isAt(tab, "?view=puzzles&page=editor");
  await tab.page.reload();
  await count(tab, ".editor", 1);
  await tab.page.goBack();
  await tab.page.locator("[data-code=classic-ABA-3C]").tap();
  await isAt(tab, "?puzzle=classic-ABA-3C");
  await tab.press("Back to the classic tower");
  await tab.shows("BAAA");
  await isAt(tab, "?puzzle=classic-4A-4C");
  await tab.press("Rules: Classic");
  await tab.page.getByRole("button", { name: /^Cyclic/ }).tap();
  await isAt(tab, "?puzzle=cyclic-4A-4C");
  await tab.page.goBack();
  await tab.page.locator(".tile").first().waitFor();
  await tab.page.goBack();
  await tab.shows("BAAA");
});

webTest("there is a way back from a review's “See in Learn”", async (tab) => {
  await tab.tap(`AB BA ${PERFECT}`);
  await tab.press("Review");
  await tab.page.getByRole("button", { name: "See in Learn" }).first().tap();
  await isAt(tab, "?view=learn&page=about");
  await tab.press("Back to the review");
  await tab.sees("dialog .review", /cost 2 moves/);
  await tab.page.goBack();
  await count(tab, "dialog", 0);
  await tab.sees(".result h3", "Well done!");
});
