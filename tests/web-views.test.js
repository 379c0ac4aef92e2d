/** A view that has gone asks the game nothing, and one that throws takes nothing with it. */
import assert from "node:assert/strict";
import { THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const NEWS = /This part of the game could not be shown/;
const DESK = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

/** Run in the page: holds back all that waits for a paint, until `paint` gives the queries it sent. */
function holdPaints() {
  const [held, { requestAnimationFrame: request }] = [[], window];
  window.requestAnimationFrame = (work) => held.push(work);
  window.paint = async () => {
    const [asked, { postMessage }] = [[], Worker.prototype];
    Worker.prototype.postMessage = function (call, ports) {
      if (call.name === "query") asked.push(Object.values(call.argument)[0].type);
      postMessage.call(this, call, ports);
    };
    window.requestAnimationFrame = request;
    for (const work of held) work(performance.now());
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return asked;
  };
}

webTest(
  "the history asks nothing once Records has taken its place in mid-solve",
  async (tab) => {
    await tab.page.locator(".history").waitFor();
    await tab.page.evaluate(holdPaints);
    await tab.page.keyboard.press("p");
    await tab.sees("[data-stat=moves]", /^[1-9]/);
    await tab.page.getByRole("button", { name: "Records" }).dispatchEvent("click");
    await tab.sees("main h2", "Records");
    assert.ok(!(await tab.page.evaluate(() => paint())).includes("history"));
    await tab.sees("main h3", /best/i);
  },
  DESK,
);

/** `spoil` makes every date throw, and every par in the choice of rules, until `mend`. */
function throwingTest(name, body) {
  webTest(name, async (tab, { errors }) => {
    const spoil = () =>
      tab.page.evaluate(() => {
        const { prototype } = Intl.DateTimeFormat;
        const [format, { BigInt: big }] = [
          Object.getOwnPropertyDescriptor(prototype, "format"),
          window,
        ];
        const fail = () => {
          throw new Error("Spoilt.");
        };
        Object.defineProperty(prototype, "format", { get: fail });
        window.BigInt = fail;
        window.mend = () => {
          Object.defineProperty(prototype, "format", format);
          window.BigInt = big;
        };
      });
    await body(tab, spoil, () => tab.page.evaluate(() => mend()));
    assert.deepEqual(new Set(errors.splice(0)), new Set(["Spoilt."]));
  });
}

throwingTest("a view that throws says so, and the rest goes on", async (tab, spoil, mend) => {
  await tab.page.keyboard.type(THREE_DISCS);
  await tab.wins(7);
  await spoil();
  await tab.press("Records");
  await tab.sees("main p", NEWS);
  await tab.sees("[aria-live=polite]", NEWS);
  await tab.focusIs("Something went wrong");
  await tab.press("Settings");
  await tab.sees("dialog h2", "Settings");
  await tab.page.keyboard.press("Escape");

  await tab.press("Play");
  await tab.wins(7);
  await tab.press("Records");
  await tab.sees("main p", NEWS);
  await mend();
  await tab.passesAxe();
  await tab.press("Try again");
  await tab.page.locator("[data-game]").waitFor();
  await tab.focusIs("Records");
});

throwingTest("a page that throws leaves the way to its view's others", async (tab, spoil) => {
  await spoil();
  await tab.press("Puzzles");
  await tab.sees("main .page p", NEWS);
  await tab.page.getByRole("radio", { name: "Editor" }).click();
  await tab.page.locator(".editor").waitFor();
});

throwingTest("a dialog that throws says so, and closes", async (tab, spoil) => {
  await spoil();
  await tab.page.locator(".top-bar button").first().click();
  await tab.sees("dialog p", NEWS);
  await tab.press("Close");
  await tab.page.keyboard.type("13");
  await tab.shows("CAA");
});
