import assert from "node:assert/strict";
import axe from "axe-core";
import { Key } from "selenium-webdriver";
import { appTest, eventually } from "./support/app.js";
import { xdotool } from "./support/desktop.js";
import { tour } from "./support/tour.js";

const KNOWN = [
  "Play",
  "Learn, Course",
  "Learn, Lesson",
  "Learn, Temple",
  "Learn, About",
  "Puzzles, Chapters",
  "Puzzles, Editor",
  "Teach, Class",
  "Teach, Checker",
  "Teach: Set an assignment",
  "Teach: Write the recursion",
  "Teach: Collect",
  "Records",
  "Settings",
  "How to play",
  "Rules",
  "Forbidden moves",
];

async function axeFindings(app) {
  const findings = [];
  // A theme changes nothing but colours.
  for (const [theme, options] of [
    ["light", { rules: { "target-size": { enabled: true } } }],
    ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
  ]) {
    await app.dispatch({ settings: { type: "set", setting: { theme } } });
    await app.find(`html[data-theme=${theme}]`);
    const { violations } = await app.run(
      (options) => axe.run({ ...options, resultTypes: ["violations"] }),
      options,
    );
    findings.push(
      ...violations.map(
        ({ id, nodes }) => `${theme}: ${id} at ${nodes.map(({ target }) => target)}`,
      ),
    );
  }
  return findings;
}

/** Whatever sticks out of the window sideways, and any control too small for a finger. */
function layoutFindings() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  return [...scope.querySelectorAll("*:not(.unseen, .unseen *, .label, svg *)")].flatMap(
    (element) => {
      // A tick box or a radio is pressed by its whole label.
      const target =
        (element.matches("[type=checkbox], [type=radio]") && element.closest("label")) || element;
      const { left, right, width, height } = target.getBoundingClientRect();
      const small = element.matches("button, input, select") && Math.min(width, height) < 43.9;
      return width > 0 && (small || left < -1 || right > innerWidth + 1)
        ? [`${element.outerHTML.slice(0, 90)}: ${width} × ${height} at ${left} of ${innerWidth}`]
        : [];
    },
  );
}

/** The controls that Tab never reaches. Within a board or a radio group, arrows do the rest. */
async function keyboardFindings(app) {
  const count = await app.run(() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const stops =
      "button:not(.peg), .peg[tabindex='0'], input:not([type=radio]), input:checked, select, textarea, summary, [role=listbox]";
    window.unreached = new Set(
      [...scope.querySelectorAll(stops)].filter(
        (each) => each !== document.activeElement && each.getClientRects().length > 0,
      ),
    );
    window.onkeyup = () => unreached.delete(document.activeElement);
    return unreached.size;
  });
  await app.keys(Key.TAB.repeat(2 * count + 2));
  return app.run(() =>
    [...unreached].map((element) => `no Tab reaches ${element.outerHTML.slice(0, 90)}`),
  );
}

for (const [width, height] of [
  [1200, 760],
  [320, 568],
]) {
  appTest(
    `every view and dialog passes axe, fits, and is reached by Tab at ${width} px`,
    async (app) => {
      await app.resize(width, height);
      await app.run(axe.source);
      const findings = [];
      const screens = await tour(app, async (name) => {
        await app.run(() => {
          for (const folded of document.querySelectorAll("details")) folded.open = true;
        });
        const found = [
          await axeFindings(app),
          await app.run(layoutFindings),
          await keyboardFindings(app),
        ];
        findings.push(...found.flat().map((finding) => `${name}: ${finding}`));
      });
      assert.deepEqual(findings, []);
      assert.deepEqual(
        KNOWN.filter((name) => !screens.includes(name)),
        [],
      );
    },
  );
}

appTest("no tab runs under the tools at any width", async (app) => {
  const overlap = () => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [tab, tools] = [box("nav button:last-of-type"), box(".tools")];
    return tab.top < tools.bottom && tab.right > tools.left;
  };
  for (const height of [360, 700]) {
    for (const width of [480, 490, 576, 585, 672, 680]) {
      await app.resize(width, height);
      assert.equal(await app.run(overlap), false, `${width} × ${height}`);
    }
  }
});

appTest("the focus is never lost", async (app) => {
  const focusIs = (pattern) =>
    eventually(
      () =>
        app.run(() => {
          const element = document.querySelector("[data-lent-focus]") ?? document.activeElement;
          return element.ariaLabel ?? element.textContent;
        }),
      pattern,
    );
  const enter = async (selector) => (await app.find(selector)).sendKeys(Key.ENTER);

  await enter("[title=Settings]");
  await app.find("dialog");
  await app.keys(Key.ESCAPE);
  await focusIs("Settings");
  await enter("nav button:last-of-type");
  await focusIs("Records");
  assert.equal(await app.run(() => document.activeElement.tagName), "H2");
  await enter("nav button");
  await focusIs(/^Peg A/);
  await app.keys(".");
  await enter(".playback > button:last-of-type");
  await focusIs(/^Peg A/);
});

appTest("Ctrl and plus doubles the size, and the game still fits", async (app) => {
  await eventually(
    async () => (await app.run(() => innerWidth)) <= 600 || void xdotool("key", "ctrl+equal"),
    true,
    30_000,
    300,
  );
  await eventually(() => app.run(layoutFindings), []);
  await app.keys("13");
  await app.shows("CAA");
});

appTest("at top speed the board changes at most three times a second", async (app) => {
  await app.dispatch(...Array(13).fill({ play: { type: "moreDiscs" } }), {
    settings: { type: "set", setting: { speed: 8 } },
  });
  await app.shows("A".repeat(16));
  await app.keys("p");
  await app.sees("[data-stat=moves]", (moves) => moves > 500);
  const gaps = await app.run(
    () =>
      new Promise((resolve) => {
        const times = [];
        new MutationObserver(() => {
          if (times.push(performance.now()) === 6)
            resolve(times.slice(1).map((time, index) => time - times[index]));
        }).observe(document.querySelector(".pieces"), {
          subtree: true,
          attributeFilter: ["style"],
        });
      }),
  );
  assert.ok(gaps.reduce((sum, gap) => sum + gap) > 4 * 333, String(gaps));
});
