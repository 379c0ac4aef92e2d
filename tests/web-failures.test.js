/** Whatever fails in the browser, the player gets a sentence that says so, and a way on. */
import assert from "node:assert/strict";
import { eventually, THREE_DISCS } from "./support/app.js";
import { webTest } from "./support/browser.js";

const NOT_SEARCHED = /The game could not work that out/;
/** Four pegs and eight discs, which only the second worker may search. Its par is 2. */
const DEEP = "reve-ABDDDDDD-8D";

/** Run in a worker: the next text that its WebAssembly gives out ends in a trap. */
function trap() {
  TextDecoder.prototype.decode = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

/** Run in a worker, until `indexedDB.open` is deleted. */
function refuseStorage() {
  indexedDB.open = () => {
    throw new DOMException("Refused.", "UnknownError");
  };
}

/** `spoil` runs a function in each worker of some name that starts, until `mend`. */
function failureTest(name, reported, body) {
  const run = async (tab, { site, errors }) => {
    const { edit } = site;
    const spoil = (worker, fault) => {
      site.edit = (name, content) =>
        name.startsWith(`assets/${worker}-`) ? `${content};(${fault})()` : content;
    };
    const mend = () => Object.assign(site, { edit, unreachable: undefined });
    await body(tab, { site, spoil, mend });
    for (const error of errors.splice(0)) assert.match(error, reported);
  };
  webTest(name, run, { serviceWorkers: "block" });
}

failureTest("storage that fails to open is tried again", /^$/, async (tab, { spoil }) => {
  await tab.press("More discs");
  await tab.page.keyboard.type("m13");
  await tab.saves("begin AC");
  spoil("worker", refuseStorage);
  await tab.page.reload();
  await tab.sees(".notices", /not being saved/);
  await tab.page.keyboard.type(THREE_DISCS);
  await tab.wins(7);

  await tab.page.workers()[0].evaluate(() => delete indexedDB.open);
  await eventually(() => tab.page.locator(".notices").count(), 0);
  await eventually(() => tab.stored("records.json"), /"moves":7/);
  await tab.press("Try 4 discs");
  await tab.shows("CAAA");
  await tab.isMuted();
});

for (const [fault, reported, cause] of [
  ["traps", /unreachable/, ({ spoil }) => spoil("worker", trap)],
  ["is not fetched", /could not be loaded/, ({ site }) => (site.unreachable = /worker-/)],
  ["gets no WebAssembly", /Failed to fetch/, ({ site }) => (site.unreachable = /\.wasm$/)],
]) {
  failureTest(`a game that ${fault} at the start says so`, reported, async (tab, faults) => {
    cause(faults);
    await tab.page.reload();
    await tab.focusIs(/^The game could not start/);
    faults.mend();
    await tab.press("Reload");
    await tab.shows("AAA");
  });
}

for (const [when, provoke] of [
  ["on a move", (tab) => tab.page.keyboard.press("1")],
  ["while it saves the clock", () => {}],
]) {
  failureTest(`a game that traps ${when} goes on after a reload`, /unreachable/, async (tab) => {
    await tab.tap("AC");
    await tab.saves("begin AC");
    await tab.page.workers()[0].evaluate(trap);
    await provoke(tab);
    await tab.focusIs(/^The game has stopped/);
    await tab.passesAxe();
    await tab.page.keyboard.press("Tab");
    await tab.page.keyboard.press("Enter");
    await tab.shows("CAA");
  });
}

/** Run in the page: the next call of this name reaches the game with this argument instead. */
function garble([name, argument]) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call, ports) {
    if (call.name === name) Worker.prototype.postMessage = postMessage;
    postMessage.call(this, call.name === name ? { name, argument } : call, ports);
  };
}

for (const [what, call, button] of [
  ["intent", ["dispatch", [{ board: { type: "activate", peg: "Z" } }]], "Hint"],
  ["query", ["query", { play: { type: "history", skip: -1 } }], "Rules: Classic"],
]) {
  webTest(`a malformed ${what} leaves the game running`, async (tab, { errors }) => {
    await tab.tap("AC");
    await tab.shows("CAA");
    await tab.page.evaluate(garble, call);
    await tab.press(button);
    await eventually(() => errors.join(), /^The game cannot read/);
    assert.equal(errors.splice(0).length, 1);
    await tab.press("Settings");
    await tab.press("Close");
    await tab.tap("AB");
    await tab.saves("begin AC AB");
  });
}

/** Until the switch has turned, any news of a failure is of the puzzle before. */
async function forbidAToD({ page }) {
  await page.getByRole("switch", { name: "A to D", checked: true }).tap();
  await page.getByRole("switch", { name: "A to D", checked: false }).waitFor();
}

/** Each does something that needs the second worker, and returns the way to see it through. */
const JOBS = {
  async "a hint"(tab) {
    await tab.press("Rules: Classic");
    await tab.page.getByRole("button", { name: /^Reve's/ }).tap();
    await tab.press("Hint");
    return () => tab.press("Hint").then(() => tab.sees(".message", /^Hint: move disc 1/));
  },
  async "a code"(tab) {
    await tab.press("Puzzles");
    await tab.page.getByLabel("Editor").tap();
    await tab.page.getByRole("textbox").fill(DEEP);
    await tab.press("Open");
    return () => tab.press("Open").then(() => tab.shows("ABDDDDDD"));
  },
  async "the checker"(tab) {
    await tab.press("Teach");
    await tab.page.getByLabel("Checker").tap();
    await tab.page.locator(".checker textarea").fill("AB AC BC");
    await tab.press("Check");
    return () => tab.press("Check").then(() => tab.sees(".marking h3", /3 moves/));
  },
  async "the rules editor"(tab) {
    for (let more = 0; more < 5; more++) await tab.press("More discs");
    await tab.press("Rules: Classic");
    await tab.page.getByRole("button", { name: /^Forbidden/ }).tap();
    await tab.page.getByLabel("Four").tap();
    await forbidAToD(tab);
    return () => tab.press("Try again").then(() => tab.sees(".verdict", /^8 discs, fewest/));
  },
  async "the puzzle editor"(tab) {
    await tab.press("Puzzles");
    await tab.page.getByLabel("Editor").tap();
    for (let more = 0; more < 5; more++) await tab.press("More discs");
    await tab.page.getByLabel("Four").tap();
    await forbidAToD(tab);
    return () => tab.press("Try again").then(() => tab.sees(".footer", /Fewest possible: \d/));
  },
};

const traps = ({ spoil }) => spoil("jobs", trap);
const isNotFetched = ({ site }) => (site.unreachable = /jobs-/);

for (const [job, fault, cause] of [
  ["a hint", "traps", traps],
  ...Object.keys(JOBS).map((job) => [job, "is not fetched", isNotFetched]),
]) {
  failureTest(`${job} outlives a second worker that ${fault}`, /^$/, async (tab, faults) => {
    cause(faults);
    const finish = await JOBS[job](tab);
    await tab.page.getByText(NOT_SEARCHED).and(tab.page.locator(":not([aria-live] *)")).waitFor();
    faults.mend();
    await finish();
  });
}

failureTest("a win is shown even if it cannot be reviewed", /^$/, async (tab, faults) => {
  await tab.page.goto(`${faults.site.url}?puzzle=${DEEP}`);
  await tab.shows("ABDDDDDD");
  await tab.tap("AC");
  await tab.saves("begin AC");
  traps(faults);
  await tab.page.reload();
  await tab.tap("BD CD");
  await tab.wins(3);
  await tab.press("Review");
  await tab.sees("dialog .refusal", NOT_SEARCHED);
  faults.mend();
  await tab.press("Close");
  await tab.press("Records");
  await tab.page.getByRole("button", { name: /^Review/ }).tap();
  await tab.page.locator(".review").waitFor();
});

webTest("after one visit, four pegs have hints offline", async (tab, { site, context }) => {
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await context.setOffline(true);
  await tab.page.goto(`${site.url}?puzzle=${DEEP}`);
  await tab.shows("ABDDDDDD");
  await tab.press("Hint");
  await tab.sees(".message", "Hint: move disc 2 from B to D.");
});

for (const sandbox of ["allow-popups allow-popups-to-escape-sandbox", "allow-scripts"]) {
  for (const headers of [{}, { "access-control-allow-origin": "*" }]) {
    const cors = Object.keys(headers).length > 0 ? "with" : "without";
    webTest(
      `a frame with only ${sandbox}, ${cors} CORS, says so`,
      async ({ page }, { site, errors }) => {
        site.headers = headers;
        // Any page outside the site will do to hold the frame.
        await page.goto(new URL("/lesson.html", site.url).href);
        await page.setContent(
          `<iframe sandbox="${sandbox}" src="${site.url}" height="500"></iframe>`,
        );
        const frame = page.frameLocator("iframe");
        await frame.getByText(/Inside another page/).waitFor();
        const link = frame.getByRole("link", { name: "Open the game" });
        assert.equal(await link.evaluate(({ href }) => href), site.url);
        for (const error of errors.splice(0)) assert.match(error, /Failed to construct 'Worker'/);
      },
    );
  }
}
