import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";

const OLD_DRAFTS = {
  "tower-of-hanoi draft": JSON.stringify({
    rules: { pegs: 3, forbidden: [] },
    start: ["A", "B"],
    goal: ["C", "C"],
  }),
  "tower-of-hanoi assignment": "assignment=classic-4A-4C&title=Friday",
};

const leaveInPage = (tab, items) =>
  tab.page.evaluate((items) => void Object.assign(localStorage, items), items);

const leftInPage = (tab) =>
  tab.page.evaluate((keys) => keys.filter((key) => key in localStorage), Object.keys(OLD_DRAFTS));

async function openEditor(tab) {
  await tab.press("Puzzles");
  await tab.page.getByLabel("Editor").tap();
}

webTest("a draft outlasts a reload, even one that cannot be played", async (tab) => {
  await openEditor(tab);
  await tab.press("Cyclic");
  await tab.press("Fewer discs");
  await tab.press("Goal: all on A");
  await eventually(() => tab.stored("editor.json"), /cyclic-3A-3A/);
  await tab.page.reload();
  await openEditor(tab);
  await tab.sees(".verdict", /^The start is already the goal/);
  await tab.press("Goal: disc 1, A");
  await tab.sees(".share code", "cyclic-3A-BAA");
});

webTest("a damaged draft gives way to the first one", async (tab) => {
  const rules = { pegs: 3, forbidden: [] };
  for (const draft of ["{", "null", JSON.stringify({ rules, start: ["A"], goal: ["D"] })]) {
    await tab.page.evaluate((draft) => localStorage.setItem("tower-of-hanoi draft", draft), draft);
    await tab.page.reload();
    await openEditor(tab);
    await tab.sees(".share code", "classic-4A-CABC");
  }
});

webTest("an earlier release's drafts become the game's at the start", async (tab) => {
  await leaveInPage(tab, OLD_DRAFTS);
  await tab.page.reload();
  await eventually(() => tab.stored("editor.json"), /classic-AB-/);
  await eventually(() => tab.stored("draft.json"), /Friday/);
  await eventually(() => leftInPage(tab), []);
  await openEditor(tab);
  await tab.sees(".share code", /^classic-AB-/);
});

webTest("an earlier release's drafts stay in the page while nothing can be saved", async (tab) => {
  await leaveInPage(tab, OLD_DRAFTS);
  await tab.stored("records.json", '{"version":99}');
  await tab.page.reload();
  await tab.sees(".notices", /newer/);
  assert.deepEqual(await leftInPage(tab), Object.keys(OLD_DRAFTS));
});

webTest("a damaged draft of an assignment is dropped without a word", async (tab) => {
  await leaveInPage(tab, { "tower-of-hanoi assignment": "assignment=junk&help=\ud800" });
  await tab.page.reload();
  await eventually(() => leftInPage(tab), []);
  await tab.shows("AAA");
  assert.equal(await tab.page.locator(".refusal").count(), 0);
});
