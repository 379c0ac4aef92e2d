import assert from "node:assert/strict";
import { appTest, eventually, SLIPPED, THREE_DISCS } from "./support/app.js";

const slips = (app) =>
  app.run(() => [...document.querySelectorAll(".review li p")].map((each) => each.textContent));

appTest(
  "a solved game is charted and explained, and a slip is retried as practice",
  async (app) => {
    await app.keys(SLIPPED);
    await app.press("Review");
    await app.sees(".review > p", "2 slips cost 2 moves.");
    assert.equal(await app.count(".distance circle"), 2);
    assert.deepEqual(await slips(app), [
      "Move 1: disc 1 to B. It cost 1 move. The goal was disc 2 to B, with disc 1 on C out of its way. With an odd number of discs, disc 1 opens towards the goal. Better was disc 1 from A to C.",
      "Move 6: disc 1 to C. It cost 1 move. The goal was disc 2 to C, with disc 1 on A out of its way. Better was disc 1 from B to A.",
    ]);
    await (await app.find(".review li:last-child button:last-child")).click();
    await app.says(/^Your goal: disc 2 to C/);
    await app.sees(".top-bar .name", /^Practice/);
    await app.shows("BBC");
    await app.keys("212313");
    await app.sees(".result", /^Good practice!Solved in 8 moves.*from the start to win stars/);
    assert.equal(app.stored("records.json").records.games.length, 1);
    await app.press("End practice");
    await app.wins(9);
    await app.sees(".result h3", "Well done!");
  },
);

appTest("a stored game is reviewed after a relaunch, and leads to Learn", async (app) => {
  await app.keys(SLIPPED);
  await app.press("Try 4 discs");
  await app.shows("AAAA");
  await app.quit();
  await app.launch();
  await app.press("Records");
  await app.press("Review");
  await app.sees(
    "dialog",
    /3 discs, Classic: 9 moves\. Fewest possible: 7\..*2 slips cost 2 moves/,
  );
  await app.press("See in Learn");
  await app.sees("h4:focus", "Ignoring the odd–even rule");
  await app.press("Play");
  await app.shows("AAAA");
});

appTest("a replay shows the player's own moves, and ends in the review", async (app) => {
  await app.dispatch({ settings: { type: "set", setting: { speed: 3 } } });
  await app.keys(SLIPPED);
  await app.press("Review");
  await app.press("Replay");
  await app.sees(".top-bar .name", /^Practice/);
  await app.sees("dialog h2", "Review");
  await app.moves(9);
  await app.sees(".top-bar .name", /^Practice/);
  await app.press("Close");
  await app.press("Review");
  await app.sees(".review > p", "2 slips cost 2 moves.");
});

appTest("the worst slips lead, and the rest are a press away", async (app) => {
  await app.keys("1221".repeat(5) + THREE_DISCS);
  await app.press("Review");
  await app.sees(".review > p", "10 slips cost 10 moves.");
  assert.equal(await app.count(".review li"), 3);
  await app.press("More slips (7)");
  await eventually(() => app.count(".review li:nth-child(4) :focus"), 1);
  assert.equal(await app.count(".review li"), 10);
});

appTest("a deep four-peg review shows its progress until it is done", async (app) => {
  await app.dispatch(
    { settings: { type: "set", setting: { speed: 8 } } },
    { play: { type: "chooseCode", code: "reve-16A-16D" } },
  );
  await app.shows("A".repeat(16));
  await app.run(() => {
    window.progress = new Set();
    const note = () => progress.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await app.keys("1221p");
  await app.press("Review");
  await app.sees("dialog.reviewed .review > p", "1 slip cost 2 moves.");
  const seen = await app.run(() => [...progress].filter((value) => value !== undefined));
  assert.ok(seen.length > 1, String(seen));
});

appTest("the coach speaks at once, and the game counts as helped", async (app) => {
  await app.press("Settings");
  await (await app.find("[aria-label=Coach] label")).click();
  await app.press("Close");
  await app.sees(".badge", "Coach");
  await app.tap("AC AB CA");
  await app.says(
    "That cost 1 move. The goal was disc 3 to C, with discs 1, 2 on B out of its way. Better: undo, then disc 1 from C to B.",
  );
  await app.tap("AB AC BA BC AC");
  await app.sees(".result", /^Solved, with helpSolved in 8 moves/);
  assert.deepEqual(app.stored("records.json").records.bests, []);
});
