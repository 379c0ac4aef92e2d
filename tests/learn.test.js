import assert from "node:assert/strict";
import axe from "axe-core";
import { Key } from "selenium-webdriver";
import { appTest, eventually } from "./support/app.js";

const texts = (app, selector) =>
  app.run(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent),
    selector,
  );

async function learn(app, discs) {
  await app.press("Learn");
  await app.press("Lesson");
  await app.find(".lesson-bar");
  if (discs) await choose(app, ".lesson-bar select", discs);
}

const choose = (app, selector, value) =>
  app.run(
    (selector, value) => {
      Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("change"));
    },
    selector,
    value,
  );

async function goTo(app, move) {
  await (await app.find(".lesson-tools .seek input")).sendKeys(move, Key.ENTER);
}

appTest("Learn loads only when opened, and leaves the game as it was", async (app) => {
  // Its styles come in its script.
  const loaded = () => app.run(() => document.head.textContent.includes(".lesson-tools"));
  await app.keys("1312");
  assert.equal(await loaded(), false);
  await learn(app);
  assert.equal(await loaded(), true);
  await app.shows("AAAA");
  assert.equal(await app.count("[data-peg=A]"), 1);
  assert.equal(await app.count("[data-stat=moves]"), 0);
  await app.keys("..,n.");
  await app.sees("[data-stat=lesson-move]", "1 of 15");
  await app.press("Play");
  await app.shows("CBA");
  await app.moves(2);
  assert.equal(await app.count(".badge"), 0);
});

appTest(
  "the call stack, the code and the marked tower follow the moves and the calls",
  async (app) => {
    const stack = (expected) => eventually(() => texts(app, ".stack [aria-hidden]"), expected);
    await learn(app, 5);
    await app.press("More options");
    await goTo(app, "12");
    const calls = ["tower(5, A, C, B)", "tower(4, A, B, C)", "tower(3, C, B, A)"];
    await stack(calls);
    await app.says("With discs 1 and 2 out of the way, disc 3 goes from C to B.");
    await app.sees(".code [aria-current=true]", /move n from → to/);
    assert.deepEqual(await texts(app, ".disc.marked"), ["1", "2", "3"]);
    await app.press("By call");
    await app.press("Step forward");
    await stack([...calls, "tower(2, A, B, C)"]);
    await app.sees(".code [aria-current=true]", /^tower\(n, from, to, via\)/);
    await app.press("Skip this call");
    await app.sees("[data-stat=lesson-move]", "15 of 31");
    await app.says(/^The call has carried discs 1 and 2 from A to B\. It returns to line 7/);
  },
);

appTest("any move of 64 discs is reached, and each method explains it accessibly", async (app) => {
  await learn(app, 64);
  await app.press("More options");
  await goTo(app, "9223372036854775808");
  await app.says("With discs 1 to 63 out of the way, disc 64 goes from A to C.");
  await app.run(axe.source);
  for (const [method, words] of [
    ["parity", /only one other move: disc 64/],
    ["pairs", /turn of A and C/],
    ["binary", /is bit 64/],
  ]) {
    await choose(app, ".lesson-panel select", method);
    await app.says(words);
    assert.deepEqual(
      (await app.run(() => axe.run())).violations.map(({ id }) => id),
      [],
    );
  }
  await goTo(app, "18446744073709551616");
  await app.says(/^There is no such move/);
});

appTest("a prediction is judged, and a variant shows its own plan", async (app) => {
  await learn(app);
  await app.press("Predict the next move");
  await app.says(/^Make the move/);
  await app.keys("13");
  await app.says(/^The method does not move disc 1 to C\. .* disc 1 goes from A to B\.$/);
  await app.press("More options");
  await app.press("Rules: Classic");
  await app.press("Reve's");
  await app.sees(".code", /^four\(/);
  await app.keys(".");
  await app.says(/^Parking disc 1 on .: a tower of one disc/);
  await app.press("Run");
  await app.sees("[data-stat=lesson-move]", "9 of 9");
});

appTest("a link is opened where codes are, and presented with a clicker", async (app) => {
  await app.press("Puzzles");
  await app.press("Editor");
  const field = await app.find(".text-field input");
  await field.sendKeys("?learn=recursive&code=cobol", Key.ENTER);
  await app.sees(".card .refusal", "This part of the link cannot be read: code=cobol");
  await field.sendKeys(Key.BACK_SPACE.repeat(5), "c&puzzle=classic-40A-40C&move=12", Key.ENTER);
  await app.sees(".code", /^void tower/);
  await app.press("Present");
  await app.find(".presenting");
  await eventually(() => app.run(() => innerWidth === screen.width));
  await app.keys(Key.PAGE_DOWN, Key.PAGE_DOWN, Key.PAGE_UP);
  await app.sees("[data-stat=lesson-move]", /^13 of/);
  await app.press("Stop presenting");
  await eventually(() => app.run(() => innerWidth < screen.width));
  await app.press("Play");
  await app.shows("AAA");
});

appTest("the map in Play draws a detour", async (app) => {
  await (await app.find(".map summary")).click();
  await app.sees(".map p", /27 positions.*appears when you finish, or take a hint\.$/);
  await app.press("Hint");
  await app.sees(".map p", /27 positions.*You are on a shortest way\.$/);
  await app.tap("AB");
  await app.sees(".map p", /not on a shortest way\. Your path has 1 step off the dashes\.$/);
});

appTest("the temple and the About page give the known figures", async (app) => {
  await learn(app);
  await app.press("Temple");
  await app.sees("[data-stat=temple-made]", "3,155,760,000");
  await choose(app, ".span select", "billionYears");
  await app.sees(
    ".outcome",
    "The largest disc to have moved is disc 62. There are 484.5 billion years to go.",
  );
  await app.press("About");
  await app.sees(
    ".about table",
    /1,048,57512\.1 days.*18,446,744,073,709,551,615584\.5 billion years/,
  );
  await app.press("Next move");
  await app.sees(".example p", "Move 1: disc 1 from A to C.");
  await app.press("Play it in the lesson");
  await app.sees("[data-stat=lesson-move]", "0 of 7");
});

appTest("the method's panel moves beside the board when the window widens", async (app) => {
  await app.resize(680, 700);
  await learn(app);
  await app.resize(900, 500);
  const isBeside = () => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return box(".lesson-panel").left >= box(".board").right;
  };
  await eventually(() => app.run(isBeside));
});
