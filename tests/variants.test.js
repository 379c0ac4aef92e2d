import assert from "node:assert/strict";
import { appTest, eventually } from "./support/app.js";

async function pick(app, name) {
  await (await app.find("[aria-label^='Rules:']")).click();
  await app.press(name);
}

async function forbid(app, pegs, ...moves) {
  await pick(app, "Forbidden moves");
  await app.press(pegs);
  for (const move of moves) await app.press(move);
}

/** Does as the hints say until the result shows, and returns its summary. */
async function followHints(app) {
  for (let moves = Number(await app.text("[data-stat=moves]")) + 1; ; moves++) {
    await app.keys("h");
    const [, from, to] = /from (.) to (.)/.exec(await app.says(/^Hint/));
    await app.keys(from.toLowerCase(), to.toLowerCase());
    await app.moves(moves);
    const won = () =>
      document.querySelector(".result") ??
      /^Solved/.test(document.querySelector(".message").textContent);
    if (await app.run(won)) return app.sees(".result .summary", /^Solved/);
  }
}

// Under one-way rules every early move is on some long road, so the detour is a round trip.
for (const [name, par, opening, total] of [
  ["Reve's", 5, "ad", 6],
  ["Cyclic", 21, "abbcca", 24],
  ["Anticyclic", 15, "accbba", 18],
  ["Adjacent", 26, "abba", 28],
  ["Forbidden moves", 19, "abba", 21],
]) {
  appTest(`${name} is solved by its hints after a wrong opening`, async (app) => {
    if (name === "Forbidden moves") {
      await forbid(app, "Three", "A to C");
      await app.sees(".verdict", /^3 discs, fewest 19\./);
      await app.press("Play these rules");
    } else await pick(app, name);
    await app.sees("[data-stat=par]", String(par));
    await app.keys(opening);
    await app.moves(opening.length / 2);
    assert.match(await followHints(app), new RegExp(`^Solved in ${total} moves,`));
  });
}

appTest("the board shows the allowed moves, and a refusal names the rule", async (app) => {
  await pick(app, "Cyclic");
  await app.sees("[data-peg=C] ~ .exits", "→ A");
  await app.keys("13");
  await app.says("Cyclic rules allow no move from A to C. Still holding disc 1.");
});

appTest("the fourth peg takes drags, taps and keys, and has records of its own", async (app) => {
  await pick(app, "Reve's");
  await app.keys("1213");
  await app.drag("A", "D");
  await app.tap("CD");
  await app.keys("24");
  await app.shows("DDD");
  await app.wins(5);
  await app.press("Records");
  await app.sees("[data-record]", /^3 discs Reve's · Easy Fewest possible: 5.*5 moves/);
});

appTest("unsolvable rules are said to be so, and a dead end offers Undo", async (app) => {
  await forbid(app, "Four", "D to A", "D to B", "D to C", "A to D", "B to D", "C to D");
  await app.sees(".verdict", /Nobody can solve it/);
  await app.find("dialog .primary[aria-disabled=true]");
  await app.press("A to D");
  await app.sees(".verdict", /^3 discs, fewest/);
  await app.press("Play these rules");
  await app.find("body:not(:has(dialog)) [data-peg=D]");
  await app.keys("14");
  await app.says(/^Dead end/);
  await app.sees(".primary", "Undo");
  await app.press("Undo");
  await app.shows("AAA");
});

appTest("a deep search says that it is thinking, and then gives its hint", async (app) => {
  await pick(app, "Reve's");
  await app.find("[data-peg=D]");
  await app.dispatch(...Array(13).fill({ play: { type: "moreDiscs" } }));
  await app.shows("A".repeat(16));
  await app.run(() => {
    const line = document.querySelector(".message");
    window.told = [];
    new MutationObserver(() => told.push(line.textContent)).observe(line, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await app.keys("1412h");
  await app.says(/^Hint/);
  await eventually(() => app.run(() => told.includes("Thinking…")));
});
