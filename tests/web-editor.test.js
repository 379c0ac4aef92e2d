import { webTest } from "./support/browser.js";

async function openEditor(tab) {
  await tab.press("Puzzles");
  await tab.page.getByLabel("Editor").tap();
}

webTest("a draft outlasts a reload, even one that cannot be played", async (tab) => {
  await openEditor(tab);
  await tab.press("Cyclic");
  await tab.press("Fewer discs");
  await tab.press("Goal: all on A");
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
