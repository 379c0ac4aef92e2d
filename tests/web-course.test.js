/** The course, and hints that say why, on the smallest phone. */
import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";

const SMALL = { viewport: { width: 320, height: 568 } };

const count = (tab, selector, expected) =>
  eventually(() => tab.page.locator(selector).count(), expected);

/** The moves that carry a tower, as pairs of letters. */
const tower = (discs, from, to, spare) =>
  discs === 0
    ? ""
    : tower(discs - 1, from, spare, to) + from + to + tower(discs - 1, spare, to, from);

/** Each line is what the course says, and what a learner then does. */
const LESSONS = [
  [[/^Get the disc to C/, "AC"]],
  [[/^Get both to C/, tower(2, "A", "C", "B")]],
  [
    [/^Disc 3 has to reach C\. Where must discs 1 and 2 wait\?$/, "C"],
    [/^Then disc 3 would land on disc 1\. Disc 3 has to reach C\. Where must .* wait\?$/, "B"],
  ],
  [
    [/as one block\. Take it to B/, "AB"],
    [/^Now the way is clear/, "AC"],
    [/^Now bring the block to C/, "BC"],
  ],
  [[/^Disc 3 goes to C, so the smaller ones wait on B/, tower(3, "A", "C", "B")]],
  [
    [/as one block\. Take it to B/, "AB"],
    [/^Now the way is clear/, "AC"],
    [/^Now bring the block to C/, "BC"],
  ],
  [
    [/^Disc 4 has to reach C/, "B"],
    [/^Disc 3 has to reach B/, `C${tower(3, "A", "B", "C")}AC`],
    [/^Disc 3 has to reach C/, `A${tower(2, "B", "A", "C")}BC`],
    [/^Disc 2 has to reach C/, `B${tower(2, "A", "C", "B")}`],
  ],
  [
    [/^Every disc belongs on C/, "C"],
    [/^Disc 4 is already where it belongs\. Every disc belongs on C/, "A"],
    [/^Disc 3 has to reach C/, "B"],
    // The wrong answer has brought back a nearer goal.
    [/^Disc 2 has to reach B/, "A BA CB AB AC"],
    [/^Every disc belongs on C/, "B"],
    [/^Disc 2 has to reach C/, "A BA BC AC"],
  ],
  [[/^Take all five to C/, tower(5, "A", "C", "B")]],
];

webTest(
  "the whole course is taken by touch, and Play is left as it was",
  async (tab) => {
    await tab.tap("AC");
    await tab.press("Start the course");
    for (const [index, lesson] of LESSONS.entries()) {
      await count(tab, `[data-step="${index + 1}"]`, 1);
      for (const [words, taps] of lesson) {
        await tab.sees(".prompt", words);
        await tab.tap(taps);
      }
      await tab.focusIs("Continue");
      if (index === 2) await tab.sees(".prompt", /^Yes! With the small discs on B,/);
      if (index === 5) await tab.sees(".sum", "7 + 1 + 7 = 15");
      await tab.press("Continue");
    }
    await tab.sees(".course tbody tr", "You1371531");
    await tab.press("62");
    await tab.sees(".prompt", /^Not quite.* How many moves will 6 discs take\?$/);
    await tab.press("63");
    await tab.passesAxe();
    await tab.sees(".course .primary", "Try the puzzles");
    await tab.press("Try the puzzles");
    await tab.page.locator("main.puzzles [data-code]").first().waitFor();
    await tab.press("Play");
    await tab.shows("CAA");
    await count(tab, ".invitation", 0);
    await tab.press("Records");
    await tab.sees("main", /No records yet/);
  },
  SMALL,
);

webTest(
  "by keyboard, a stray move is taken back, and a reload goes on at the same step",
  async (tab) => {
    await tab.press("Learn");
    await tab.page.locator("[data-step='1'] [data-peg=A]").focus();
    await tab.page.keyboard.type("13");
    await tab.sees("[aria-live=polite]", /^Disc 1, A to C\. That is a move!/);
    await tab.page.keyboard.press("Enter");
    await tab.sees("[aria-live=polite]", /^Two discs\. Get both to C/);
    await tab.focusIs(/^Peg A/);
    for (let skips = 0; skips < 3; skips++) await tab.press("Skip");
    await tab.sees(".prompt", /^Disc 3 goes to C/);
    await tab.page.keyboard.type("12");
    await tab.sees(".prompt", /leads away from the goal/);
    await tab.passesAxe();
    await tab.press("Take it back");
    await tab.shows("AAA");
    await tab.sees(".prompt", /^Disc 2 goes to B/);
    await eventually(() => tab.stored("course.json"), /"step":5/);
    await tab.page.reload();
    await count(tab, "[data-step='5']", 1);
    await tab.press("Previous step");
    await tab.sees(".prompt", /as one block/);
    await tab.touch("touchStart", "A");
    await tab.touch("touchMove", "B");
    await count(tab, ".held", 2);
    await tab.touch("touchEnd");
    await tab.shows("BBA");
  },
  SMALL,
);

webTest(
  "a move answers a question, a double tap answers one, and Why? leaves the board in view",
  async (tab) => {
    const skipTo = async (step) => {
      for (
        let at = Number(await tab.page.locator(".course").getAttribute("data-step"));
        at < step;
      ) {
        await tab.press("Skip");
        await count(tab, `[data-step="${++at}"]`, 1);
      }
    };
    await tab.press("Start the course");
    await skipTo(3);
    await tab.tap("A");
    await count(tab, ".held", 2);
    await tab.sees(".prompt", /^Disc 3 has to reach C/);
    await tab.tap("B");
    await tab.sees(".prompt", /^Yes!/);

    await skipTo(7);
    await tab.page.getByRole("button", { name: "B", exact: true }).evaluate((button) => {
      button.click();
      button.click();
    });
    await tab.sees("[aria-live=polite]", /^Disc 3 has to reach B/);
    await tab.sees(".prompt", /^Disc 3 has to reach B/);

    await skipTo(9);
    await tab.page.keyboard.press("w");
    await count(tab, ".why li", 5);
    for (const [width, height] of [
      [360, 640],
      [820, 1180],
    ]) {
      await tab.page.setViewportSize({ width, height });
      await eventually(
        () => tab.page.locator(".board").boundingBox(),
        (box) => box.height > 0.4 * height,
      );
    }
  },
);

webTest("the invitation, once dismissed, stays away", async (tab) => {
  await tab.press("Dismiss");
  await eventually(() => tab.stored("course.json"), /"declined":true/);
  await tab.page.reload();
  await tab.shows("AAA");
  await count(tab, ".invitation", 0);
});

webTest(
  "Why? gives the chain of goals, and a chosen one stays until it is reached",
  async (tab, { site }) => {
    await tab.page.goto(`${site.url}?puzzle=classic-CCCBA-5C`);
    await tab.shows("CCCBA");
    await tab.page.keyboard.press("w");
    await count(tab, ".why li .diagram", 4);
    const said = await tab.page.$$eval(".why li button", (all) =>
      all.map((element) => element.lastChild.textContent),
    );
    assert.deepEqual(said, [
      "Disc 5 goes to C. First discs 1 to 4 wait on B.",
      "For that, disc 3 goes to B. First discs 1 and 2 wait on A.",
      "For that, disc 2 goes to A. First disc 1 waits on B.",
      "So now: disc 1 from C to B.",
    ]);
    await tab.passesAxe();
    await tab.page.getByRole("button", { name: /disc 3 goes to B/ }).tap();
    await count(tab, ".outline", 3);
    assert.ok(await tab.page.locator(".arrow").isHidden());
    await tab.tap("CB CA BA");
    await count(tab, ".outline", 1);
    await tab.tap("CB");
    await tab.sees(".message", /^Disc 3 is on B\. That was your goal/);
    await count(tab, ".outline", 0);

    await tab.press("Nudge");
    await tab.sees(".message", "Your goal: disc 5 to C. First discs 1 to 4 wait on B.");
    await tab.sees(".top-bar .badge", "Helped");
  },
);

webTest(
  "a review names the goal that a slip missed, and a retry shows its outline",
  async (tab) => {
    await tab.press("More discs");
    await tab.tap(`${tower(3, "A", "B", "C")} BC CB AC ${tower(3, "B", "C", "A")}`);
    await tab.press("Review");
    await tab.sees(".review li", /The way was clear for disc 4 to go to C\. Better was/);
    await count(tab, ".review li:first-child .outlined", 4);
    await tab.page.getByRole("button", { name: "Retry from here" }).first().tap();
    await tab.shows("BBBA");
    await count(tab, ".goal .outline", 1);
  },
);
