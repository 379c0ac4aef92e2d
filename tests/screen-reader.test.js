import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App, eventually } from "./support/app.js";
import { xdotool } from "./support/desktop.js";
import { messagesOf } from "./support/messages.js";
import { Orca } from "./support/orca.js";
import { openInWindow } from "./support/workshop.js";

const TITLES = ["en", "es"].map((tag) => messagesOf(tag)("app-title"));

function orcaTest(name, body, { locale, greeting = /Peg A, 3 discs, top disc 1/ } = {}) {
  test(name, async (context) => {
    const [orca, app] = [new Orca(), new App()];
    if (locale) app.setLocale(locale);
    context.after(() => Promise.all([orca.stop(), app.dispose()]));
    await orca.start();
    await app.launch();
    await orca.hears(greeting);
    await body(orca, app);
  });
}

/** Presses each key, and checks that Orca says exactly the given words and nothing else. */
async function converse(orca, lines) {
  for (const [at, [key, words]] of lines.entries()) {
    const said = await orca.press(key, new RegExp(words.replace(/[.?]/g, "\\$&")));
    // Orca echoes each key by name, which its users can turn off.
    const echo = /^(.|tab|return|escape|space|comma|period|dot|(left|right) shift|keypad .*)$/;
    // It may name a new window only after its first control, and so after the first key.
    const isTitle = (line) => at === 0 && TITLES.includes(line);
    assert.deepEqual(
      said.filter((line) => !echo.test(line) && !isTitle(line)),
      [words],
      key,
    );
  }
}

orcaTest("a whole game is played by ear", async (orca) => {
  await converse(orca, [
    ["1", "Lifted disc 1."],
    ["3", "Disc 1, A to C."],
    ["a", "Lifted disc 2."],
    ["c", "Disc 2 is too big to go on disc 1. Still holding disc 2."],
    ["c", "Disc 2 is too big to go on disc 1. Still holding disc 2."],
    ["Escape", "Disc 2 is back on A."],
    ["h", "Hint: move disc 2 from A to B."],
    ["r", "Peg A, from the top, discs 2, 3. Peg B, empty. Peg C, disc 1."],
    ["l", "Hint: move disc 2 from A to B."],
    ["Return", "Lifted disc 2."],
    ["Right", "Peg B, empty."],
    ["space", "Disc 2, A to B."],
    ["u", "Undone: disc 2 back to A."],
    ["U", "Redone: disc 2, A to B."],
    ["m", "Sound off."],
  ]);
  await orca.press(
    "s",
    /2 moves, fewest possible 7, \d+ seconds?\. Classic, 3 discs to peg C\. Helped\./,
  );
  for (const [disc, from, to] of ["1CB", "3AC", "1BA", "2BC"]) {
    await converse(orca, [
      [from.toLowerCase(), `Lifted disc ${disc}.`],
      [to.toLowerCase(), `Disc ${disc}, ${from} to ${to}.`],
    ]);
  }
  await converse(orca, [["1", "Lifted disc 1."]]);
  await orca.press(
    "3",
    /Solved, with help\. Solved in 7 moves, in .* to win stars\. Press Enter: Play again\./,
  );
  await orca.press("Return", /New game: Classic, 3 discs to peg C\. Fewest possible: 7\./);
  await converse(orca, [["1", "Lifted disc 1."]]);
  await orca.press("question", /How to play dialog.*Read the whole board: R\./);
});

orcaTest(
  "a game is played by ear in the system's Spanish, and goes on in the French of Settings",
  async (orca, app) => {
    const title = () => xdotool("getactivewindow", "getwindowname");
    await eventually(title, "Torre de Hanói");
    for (const [disc, from, to] of ["1AC", "2AB", "1CB", "3AC", "1BA", "2BC"]) {
      await orca.press(from.toLowerCase(), new RegExp(`disco ${disc}`, "i"));
      await orca.press(to.toLowerCase(), new RegExp(`Disco ${disc}, de ${from} a ${to}`));
    }
    await orca.press("1", /disco 1/i);
    await orca.press("3", /¡Perfecto! 3 estrellas\..* 7 movimientos/);
    await app.dispatch({ settings: { type: "set", setting: { language: "fr" } } });
    await eventually(title, "Tours de Hanoï");
    await orca.press("r", /Tige A, vide/);
    await eventually(() => app.stored("settings.json").settings.language, "fr");
    await app.relaunch();
    await app.find("html[lang=fr]");
  },
  { locale: "es_ES.UTF-8", greeting: /Poste A, 3 discos/ },
);

orcaTest("an assignment is done and marked by ear", async (orca, app) => {
  const text = "assignment=classic-1A-1C,classic-2A-2C&title=Week+3&help=no&par=hidden";
  await app.dispatch({ shell: { type: "open", link: text, visit: "fresh" } });
  await orca.hears(/Week 3\. .*no help, fewest moves hidden\. Name\./);
  xdotool("type", "Ada");
  await orca.press("Return", /Puzzle 1 of 2\./);
  await orca.press("1", /Lifted disc 1/);
  await orca.press("3", /Solved in 1 move, in .* Press Enter: Next puzzle\./);
  const said = await orca.press("Return", /Puzzle 2 of 2\..*2 discs to peg C/);
  said.push(...(await orca.press("h", /not available/)), ...(await orca.press("s", /0 moves/)));
  assert.doesNotMatch(said.join(), /fewest|star/i);
  await app.press("Hand in");
  await orca.hears(/Hand in dialog Show this to your teacher's camera/);
  const line = await app.run(() => document.querySelector("[data-hand-in]").textContent);
  await orca.press("Escape", /Peg A|Hand in/);
  // Each page is heard before the next, and the line is pasted, or Orca would fall far behind.
  await app.press("Leave");
  await orca.hears(/Peg A, 3 discs/);
  await app.press("Teach");
  const field = await app.find("textarea");
  await field.click();
  // Orca may drop a change of focus that comes while it is taking in a new view, so go out and back.
  const isHeard = () => /Hand-ins .*entry/.test(orca.news().join(" "));
  await eventually(() => isHeard() || xdotool("key", "Tab", "shift+Tab"), true, 30_000, 2_000);
  await app.run((line) => document.execCommand("insertText", false, line), line);
  await orca.hears(/Added 1 hand-in/);
  await orca.press("Tab", /Choose files/);
  await eventually(
    () => xdotool("key", "Tab") || orca.news().join(" "),
    /1 move, the fewest/,
    30_000,
    600,
  );
  await app.press("Discuss");
  await orca.hears(/How few moves did we need.*slide 1 of 3/);
  await orca.press("Next", /One of our best games/);
});

orcaTest("a perfect game is told once, and Enter takes the next tower", async (orca, app) => {
  const moves = [..."ACABCBACBABCA"].map((peg) => ({ board: { type: "activate", peg } }));
  await app.dispatch(...moves);
  await orca.hears(/Lifted disc 1\./);
  const said = await orca.press("3", /Press Enter/);
  assert.match(
    said.filter((line) => line !== "3").join("\n"),
    /^Perfect! 3 stars\. Solved in 7 moves, the fewest possible, in .*\. Your first record here\. Press Enter: Try 4 discs\.$/,
  );
  await converse(orca, [
    ["Return", "New game: Classic, 4 discs to peg C. Fewest possible: 15."],
    ["1", "Lifted disc 1."],
  ]);
});

orcaTest("a board that has not got the keys says so, and Escape returns them", async (orca) => {
  for (const name of [
    "Dismiss",
    "Start the course",
    "Move history",
    "More discs",
    "Fewer discs",
    "Rules",
    "How to play",
  ])
    await orca.press("shift+Tab", new RegExp(name));
  // Off the board, Orca keeps letters and digits for itself.
  await converse(orca, [["period", "Press Esc to give the keys back to the board."]]);
  await orca.press("Escape", /Peg A, 3 discs/);
  await converse(orca, [["1", "Lifted disc 1."]]);
});

orcaTest("buttons, typed moves and the history all answer aloud", async (orca) => {
  for (const name of ["Undo", "Redo", "Restart", "Auto-solve", "Nudge", "Hint"])
    await orca.press("Tab", new RegExp(name));
  await converse(orca, [
    ["Return", "Hint: move disc 1 from A to C."],
    ["Return", "Hint: move disc 1 from A to C."],
    ["shift+Tab", "Nudge push button."],
  ]);
  for (const name of ["Hint", "Why", "Type a move"]) await orca.press("Tab", new RegExp(name));
  await orca.press("a", /a/);
  await orca.press("c", /c/);
  await orca.press("Return", /Disc 1, A to C/);
  await orca.press("1", /1/);
  await orca.reaches(/^entry/);
  await orca.press("2", /2/);
  await orca.press("Return", /Disc 2, A to B/);
  await orca.press("Tab", /Map/);
  await orca.press("Tab", /Move history/);
  await converse(orca, [["Up", "Move 1 of 2. Disc 1, A to C."]]);
});

/** The shortest way for a tower, in the words that tell each move. */
function tower(discs, from, via, to) {
  if (discs === 0) return [];
  const move = `Disc ${discs}, ${from} to ${to}.`;
  return [...tower(discs - 1, from, to, via), move, ...tower(discs - 1, via, from, to)];
}

orcaTest("auto-solve tells each slow move, and only sums up fast ones", async (orca, app) => {
  await converse(orca, [
    ["period", "Disc 1, A to C."],
    ["comma", "Undone: disc 1 back to A."],
  ]);
  // A busy Orca skips what is stale, so the game is long and any three moves running will do.
  await app.dispatch(...Array(4).fill({ play: { type: "moreDiscs" } }));
  await orca.hears(/7 discs/);
  const moves = tower(7, "A", "B", "C");
  const runs = moves.slice(2).map((_, first) => moves.slice(first, first + 3).join(" "));
  await orca.press("p", new RegExp(runs.join("|")));
  // While the focus is on the move, Orca may take a key as its own.
  await app.dispatch({ board: { type: "playPause" } });
  await orca.hears(/Paused at move/);
  // Orca works through every change to the history's rows, which a busy machine cannot keep up with.
  await app.dispatch(
    { settings: { type: "set", setting: { panel: false } } },
    { settings: { type: "set", setting: { speed: 8 } } },
    ...Array(9).fill({ play: { type: "moreDiscs" } }),
  );
  await orca.hears(/16 discs/);
  const said = await orca.press("p", /moves so far.*moves so far/);
  const others = said.filter((line) => !/moves? so far|^Auto-solving|^p$/.test(line));
  assert.deepEqual(others, []);
});

orcaTest("full wording says more, and a recovered save is told", async (orca, app) => {
  await app.dispatch({ settings: { type: "set", setting: { wording: "full" } } });
  await converse(orca, [
    ["1", "Lifted disc 1. It can go from A to B or C."],
    ["3", "Disc 1, A to C. It is alone on C. 1 move, fewest possible 7."],
  ]);
  await app.quit();
  truncateSync(join(app.data, "game.json"), 20);
  await app.launch();
  await orca.hears(/A saved file was damaged/);
});

orcaTest("the pegs answer to an AZERTY keyboard and to the keypad", async (orca) => {
  execFileSync("setxkbmap", ["fr"]);
  try {
    // These are key codes: the unshifted 1 and 3, the A (where a US keyboard has Q), and the keypad's 2.
    await orca.press("10", /Lifted disc 1/);
    await orca.press("12", /Disc 1, A to C/);
    await orca.press("24", /Lifted disc 2/);
    await orca.press("Num_Lock", /Num/i);
    await orca.press("88", /Disc 2, A to B/);
    await orca.press("Num_Lock", /Num/i);
  } finally {
    execFileSync("setxkbmap", ["us"]);
  }
});

orcaTest("a lesson is followed and predicted by ear", async (orca, app) => {
  await app.press("Learn");
  await app.press("Lesson");
  await app.find(".lesson-bar");
  await app.run(() => document.querySelector("[data-peg=A]").focus());
  await orca.hears(/Peg A, 4 discs/);
  await converse(orca, [
    ["period", "A tower of one disc needs no further call, so disc 1 goes from A to B."],
    ["1", "Lifted disc 2."],
    [
      "3",
      "Yes, the method agrees. With disc 1 out of the way, disc 2 goes from A to C. 1 of 1 right.",
    ],
    ["s", "Move 2 of 15."],
  ]);
});

orcaTest("the course is taken by ear, block moves and all", async (orca, app) => {
  const move = async (from, to, answer) => {
    await orca.press(from, /Lifted/);
    await orca.press(to, answer);
  };
  await app.press("Start the course");
  await orca.hears(/One disc\. Get the disc to C/);
  await move("1", "3", /Disc 1, A to C\. That is a move!/);
  await orca.press("Return", /Two discs\. Get both to C/);
  await move("1", "2", /Disc 1, A to B/);
  await move("1", "3", /Disc 2, A to C/);
  await move("2", "3", /The small disc waited/);
  await orca.press("Return", /Where must discs 1 and 2 wait\?/);
  await orca.press("3", /Then disc 3 would land on disc 1/);
  await orca.press("2", /Yes! With the small discs/);
  await orca.press("Return", /move them as one block\. Take it to B/);
  await orca.press("1", /Lifted the block of 2 discs/);
  await orca.press("2", /Disc 1, C to B\. Now the way is clear/);
  await move("1", "3", /Now bring the block to C/);
  await move("2", "3", /Block, disc, block\..*3 \+ 1 \+ 3 = 7/);
});

orcaTest("the chain behind a hint is read, and a goal chosen from it", async (orca) => {
  await orca.press("w", /Why this move\? dialog Disc 3 goes to C\..*So now: disc 1 from A to C/);
  await orca.press("Tab", /Disc 3 goes to C.*push button/);
  await orca.press("Return", /Your goal: disc 3 to C\. First discs 1 and 2 wait on B/);
});

orcaTest("a puzzle's goal, the coach and the review are heard", async (orca, app) => {
  await app.dispatch({ play: { type: "chooseCode", code: "classic-BA-AB" } });
  await orca.hears(
    /New game: Classic, 2 discs\. Fewest possible: 3\. Goal: disc 1 on A and disc 2 on B\./,
  );
  await app.dispatch({ settings: { type: "set", setting: { coach: true } } });
  await converse(orca, [
    ["g", "Goal: disc 1 on A and disc 2 on B."],
    ["2", "Lifted disc 1."],
  ]);
  await orca.press(
    "1",
    /That cost 1 move\. The goal was .* Better: undo, then disc 1 from B to C\./,
  );
  await converse(orca, [
    ["a", "Lifted disc 1."],
    ["c", "Disc 1, A to C."],
    ["a", "Lifted disc 2."],
    ["b", "Disc 2 is on B. That was your goal, well done!"],
    ["3", "Lifted disc 1."],
  ]);
  await orca.press("1", /Solved, with help\. Solved in 4 moves.*Press Enter: Play again/);
  for (const name of ["Play again", "Review"]) await orca.press("Tab", new RegExp(name));
  await orca.press("Return", /Review dialog.*1 slip cost 1 move.*push button/);
  await orca.press("Tab", /See in Learn/);
  await orca.press("Tab", /Retry from here.*Move 1: disc 1 to A.*It cost 1 move.*Better/);
  await orca.press("Return", /Practice, from move 1.*Your goal: disc 2 to B/);
});

orcaTest("the editor tells its par, and the checker its verdict", async (orca, app) => {
  await app.press("Puzzles");
  await app.find(".tile");
  await orca.press("Tab", /Chapters/);
  await orca.press("Tab", /Continue/);
  await orca.press("Tab", /Daily puzzle .* 0 of 3 stars \d discs, fewest \d+/);
  await app.press("Editor");
  await app.press("More discs");
  await orca.hears(/5 discs\. Fewest possible: \d+/);
  await orca.press("Tab", /Edit the puzzle on the board/);
  await orca.press("Tab", /Start: disc 1, A/);
  await orca.press("Return", /Start: disc 1, B\. Fewest possible: \d+/);
  await app.press("Teach");
  await app.press("Checker");
  await (await app.find(".checker textarea")).sendKeys("AB AC BC");
  await app.press("Check");
  await orca.hears(/Optimal: 2 discs from A to C\. 3 moves\..*Assumed: The puzzle has 2 discs/);
});

orcaTest("an exercise is ordered, and another typed and mended, by ear", async (orca, app) => {
  await app.press("Learn");
  await app.press("Workshop");
  await app.run((line) => line.focus(), await app.find(".blocks button"));
  await orca.hears(/move.*n.*src.*dst/);
  await orca.press("Down", /Line 3: move/);
  await orca.press("ctrl+Return", /It fails with 1 disc\. The recursion never stops/);

  await openInWindow(app);
  await app.run(() => document.querySelector(".cm-content").focus());
  await orca.hears(/Your program/);
  await orca.press("Down", /pass/);
  xdotool("key", "End");
  xdotool("type", "; move(n, src, dts)");
  await app.sees(".cm-content", /dts\)/);
  xdotool("key", "ctrl+Return");
  await eventually(() => app.text("[data-verdict]"), /NameError/, 90_000);
  await orca.hears(/Python stops at line 2\. Name ?Error/);
  xdotool("key", "BackSpace", "BackSpace", "BackSpace");
  xdotool("type", "st)");
  await app.sees(".cm-content", /src, dst\)/);
  await orca.press("ctrl+Return", /It fails with 2 discs\. Line 2 moves disc 2 from under disc 1/);
  await orca.press("Tab", /Run/);
});

orcaTest(
  "news is heard on a radio button, a list and a slider, whose keys still work",
  async (orca, app) => {
    const focus = (selector) =>
      app.run((selector) => document.querySelector(selector).focus(), selector);
    const settingOf = (selector) =>
      app.run((selector) => document.querySelector(selector).value, selector);
    await app.press("Learn");
    await app.press("Workshop");
    await orca.hears(/Put the lines in order/);
    await focus(".bench-heading select");
    await orca.hears(/combo box|button/);
    await orca.press("Down", /Choose the pegs of each call/);
    await orca.press("Up", /Arrange the four lines/);

    await app.press("Lesson");
    await app.find(".transport [type=range]");
    await focus(".transport [type=range]");
    await orca.hears(/slider/);
    await orca.press("Right", /disc 1/i);
    await orca.press("Right", /disc 2/i);
    await orca.press("Left", /disc 1/i);
    assert.equal(await settingOf(".transport [type=range]"), "1");

    await focus(".pages :checked");
    await orca.hears(/radio button/);
    await orca.press("Right", /Workshop\. .*Arrange the four lines/);
    await orca.press("Right", /Temple/);
    await app.find(".golden");
  },
);
