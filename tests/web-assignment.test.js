/** Pupils who share a device: none lands in another's work, and none loses their own. */
import assert from "node:assert/strict";
import { webTest } from "./support/browser.js";
import {
  begin,
  button,
  field,
  handIn,
  openTeach,
  paste,
  reload,
  saved,
} from "./support/classroom.js";

const LINK = "?assignment=classic-3A-3C&predict=6,10";

/** Ada has made one move. `visit` follows a link from another site, in the same tab. */
function pupilTest(name, body) {
  webTest(name, async (tab, { site }) => {
    await tab.page.goto(site.url + LINK);
    await begin(tab, "Ada");
    await tab.tap("AC");
    await tab.shows("CAA");
    const visit = async (query) => {
      await saved(tab);
      await tab.page.goto("about:blank");
      await tab.page.goto(site.url + query);
    };
    await body(tab, visit);
  });
}

async function asksForName(tab) {
  await tab.sees("main", /Continue as Ada/);
  assert.equal(await field(tab, "Name").inputValue(), "");
  assert.equal(await tab.page.locator("[data-disc]").count(), 0);
}

async function goesOnAsAda(tab) {
  await asksForName(tab);
  await tab.press("Continue as Ada");
  await tab.shows("CAA");
}

pupilTest("after a hand-in, the link asks the next pupil's name", async (tab, visit) => {
  const line = await handIn(tab);
  await visit(LINK);
  await asksForName(tab);
  await begin(tab, "Bo");
  await tab.shows("AAA");
  assert.notEqual(await handIn(tab), line);
  await visit(LINK);
  await button(tab, "Continue as Bo").waitFor();
  await goesOnAsAda(tab);
});

pupilTest("the link asks for a name even while some work is under way", async (tab, visit) => {
  await visit(LINK);
  await goesOnAsAda(tab);
});

pupilTest("a reload goes straight on, one tap from starting as someone else", async (tab) => {
  await reload(tab);
  await tab.shows("CAA");
  await tab.page.getByRole("main").getByText("Ada").first().waitFor();
  await tab.press("Next pupil");
  await goesOnAsAda(tab);
});

pupilTest("a reload after a hand-in asks for a name", async (tab) => {
  await handIn(tab);
  await reload(tab);
  await goesOnAsAda(tab);
});

for (const [kind, query, position] of [
  ["puzzle", "?puzzle=classic-4A-4C", "AAAA"],
  ["lesson", "?learn=recursive&puzzle=classic-5A-5C&move=1", "CAAAA"],
]) {
  pupilTest(`a ${kind}'s link leaves the assignment, whose work is kept`, async (tab, visit) => {
    await visit(query);
    await tab.shows(position);
    assert.equal(await button(tab, "Hand in").count(), 0);
    await visit(LINK);
    await goesOnAsAda(tab);
  });
}

pupilTest("a hand-in has the predictions that were typed but not checked", async (tab) => {
  await tab.press("My results");
  await field(tab, "Fewest moves for 6 discs").fill("63");
  await field(tab, "Fewest moves for 10 discs").fill("1000");
  await tab.press("3 discs");
  await tab.shows("CAA");
  const line = await handIn(tab);
  await tab.press("Close");
  await tab.press("Leave");
  await openTeach(tab, "Class");
  await paste(tab, line);
  await tab.sees("[data-pupil=Ada]", /631,000/);
});

pupilTest("half an answer stops the hand-in, and is not left for the next pupil", async (tab) => {
  const answer = field(tab, "Fewest moves for 6 discs");
  await tab.press("My results");
  await answer.fill("63");
  await tab.press("3 discs");
  await tab.shows("CAA");
  await tab.press("Hand in");
  await tab.sees(".refusal", "Answer each question with a whole number.");
  assert.equal(await answer.inputValue(), "63");
  assert.equal(await tab.page.locator("dialog").count(), 0);

  await tab.press("Next pupil");
  await begin(tab, "Bo");
  await tab.press("My results");
  assert.equal(await answer.inputValue(), "");
});
