/** A whole lesson: starting it, its sheets, the discussion, and what is taken away afterwards. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import {
  begin,
  button,
  CLASS,
  downloaded,
  field,
  handIn,
  hasPupils,
  lessonLine,
  PATTERN,
  paste,
  patternClass,
  RECURSION,
  reload,
  scan,
  startClass,
} from "./support/classroom.js";
import { messagesOf } from "./support/messages.js";
import { model, run } from "./support/workshop.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };
const ANSWERS = /\b(7|15|31|63|1,?023)\b/;

const words = ({ page }) => page.locator("main").innerText();
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

/** Each sheet's rows, with a text as a string and a figure as a number. */
function cellsOf(xlsx) {
  const files = unzipSync(xlsx);
  const all = (text, tag) => [
    ...text.matchAll(new RegExp(`<${tag}\\b([^>]*?)(?:/>|>(.*?)</${tag}>)`, "gs")),
  ];
  const strings = all(strFromU8(files["xl/sharedStrings.xml"]), "t").map(([, , text]) => text);
  const sheets = Object.keys(files).filter((name) => /worksheets\/sheet\d+\.xml$/.test(name));
  return sheets.sort().map((name) => {
    const sheet = strFromU8(files[name]);
    assert.doesNotMatch(sheet, /<f\b/, "Nothing is a formula.");
    return all(sheet, "row").map(([, , row]) =>
      all(row, "c").map(([, about, cell = ""]) => {
        const value = Number(all(cell, "v")[0]?.[2]);
        return about.includes('t="s"') ? strings[value] : value;
      }),
    );
  });
}

const spreadsheet = async (tab) =>
  cellsOf(await downloaded(tab, () => tab.press("Export for a spreadsheet"), null));

webTest(
  "Start fills the screen with a class's own link, and nothing on the way gives an answer",
  async (tab, { site, context }) => {
    const { page } = tab;
    const school = "http://school.example/class/7b/";
    await context.route(`${school}**`, async (route) =>
      route.fulfill({
        response: await route.fetch({ url: route.request().url().replace(school, site.url) }),
      }),
    );
    await page.goto(school + CLASS);
    await paste(
      tab,
      lessonLine({ name: "Ada", link: PATTERN.replace("6b", "6a"), counts: [1, 3, 7, 15, 31] }),
    );
    await tab.press("Teach");
    await tab.sees(".classes li", /^6a Find the pattern 1 handed in/);
    assert.doesNotMatch(await words(tab), new RegExp(`Ada|${ANSWERS.source}`));
    await tab.passesAxe();

    await startClass(tab, "6b");
    assert.equal(await scan(tab), `${school}?${PATTERN}`);
    assert.doesNotMatch(await page.locator("body").innerText(), ANSWERS);
    assert.ok((await page.locator(".qr-code").boundingBox()).height > 650);
    await eventually(() => page.evaluate(() => !!document.fullscreenElement));
    await tab.passesAxe();
    await page.keyboard.press("Escape");
    await tab.sees(".classes li", /^6b Find the pattern 0 handed in/);
    await eventually(() => page.evaluate(() => !!document.fullscreenElement), false);
    await paste(tab, lessonLine({ name: "Bo", counts: [1, 3, 7, 15, 31] }));
    await hasPupils(tab, ["Bo"]);
  },
  PROJECTOR,
);

webTest(
  "with no address that pupils can reach, Start says so and offers what works",
  async (tab, { site }) => {
    await tab.page.goto(site.url + CLASS);
    await startClass(tab, "");
    await tab.sees("main .outcome", /no address that pupils' devices can reach/);
    await field(tab, "The web game's address").fill("http://localhost:8080/");
    await tab.press("Use this address");
    await tab.sees("main .refusal", "That address leads only to this device.");
    assert.equal(await tab.page.locator(".qr-code, [data-link]").count(), 0);
    await tab.passesAxe();
    await tab.press("Open it here");
    await tab.sees(".pupil h2", "Find the pattern");
  },
);

webTest(
  "the discussion goes by clicker, with no names or hidden words, and the answer last",
  async (tab, { site }) => {
    const { page } = tab;
    await page.goto(site.url + CLASS);
    await paste(tab, ...patternClass(28));
    await page.getByLabel("Hide the words of Pupil 2", { exact: true }).check();
    await reload(tab);
    await tab.press("Discuss");
    const slides = [];
    for (const part of ["counts", "game", "rules", "rules", "predictions", "answer"]) {
      await tab.sees("[aria-live=polite]", new RegExp(`slide ${slides.length + 1} of 6`));
      await page
        .locator(`[data-slide=${part}] :is(table, li)`)
        .first()
        .waitFor({ state: "attached" });
      if (part === "game") await tab.shows("CCCC");
      if (part === "counts") assert.equal(await page.locator(".counts .dot").count(), 5 * 28 - 3);
      slides.push(await page.locator("main").textContent());
      const overflow = await page
        .locator(".slide")
        .evaluate((slide) => slide.scrollHeight - slide.clientHeight);
      assert.ok(overflow <= 1, `${part} does not fit.`);
      await tab.passesAxe();
      await page.keyboard.press("PageDown");
    }
    const [counts, , some, more, predictions, answer] = slides;
    assert.doesNotMatch(slides.join(), /Pupil \d/);
    assert.match(counts, /2 discs326 pupils took 3 moves, 2 pupils took 4 moves/);
    assert.equal((some + more).match(/You add 2, then 4, then 8/g).length, 1);
    assert.match(predictions, /6 discs.*47\s*562\s*663\s*17/);
    assert.doesNotMatch(predictions, /right|fewest/i);
    assert.match(answer, /10 discs1,02311 of 28.*doubles the count/);

    await tab.press("Our rules");
    await button(tab, "Hide this rule").first().tap();
    await tab.sees(".pupils-rules p", "Double it and add one!");
    await page.keyboard.press("Escape");
    await page.locator(".lessons").waitFor();
  },
  PROJECTOR,
);

webTest(
  "the table has a line a pupil, fits the screen, prints whole, and opens in a spreadsheet",
  async (tab, { site }) => {
    const { page } = tab;
    const odd = ["007", "=1+1", "Maximiliane Alexandra von Hohenzollern-Sigmaringen"].map((name) =>
      lessonLine({ name, counts: [1, 3, 9, null, null], predictions: [63, 2 ** 52], rule: "=2n" }),
    );
    await page.goto(site.url + CLASS);
    await paste(tab, ...patternClass(57), ...odd);
    await eventually(() => page.locator("[data-pupil]").count(), 60);
    const heights = await page
      .locator("[data-pupil]")
      .evaluateAll((rows) => rows.map((row) => row.offsetHeight));
    assert.ok(Math.max(...heights) <= 46, String(heights));
    assert.equal(
      await page.locator(".marks").evaluate((box) => box.scrollWidth - box.clientWidth),
      0,
    );

    await tab.press("Pupil 4");
    await tab.sees(
      "dialog",
      /3 discs10 moves.*1 try.*It is always odd.*Predicted 63 for a tower of 6, which is right/,
    );
    await tab.passesAxe();
    await field(tab, "Name").fill("Abe");
    await field(tab, "Name").press("Enter");
    await page.locator("[data-pupil=Abe]").waitFor();

    const [table, details] = await spreadsheet(tab);
    assert.equal(table.length, 61);
    assert.deepEqual(table[0].slice(0, 3), ["Name", "1 disc", "2 discs"]);
    const row = (name) =>
      table.find(([own]) => own === name).filter((cell) => cell === String(cell) || cell >= 0);
    assert.deepEqual(row("Abe"), [
      "Abe",
      1,
      3,
      10,
      18,
      40,
      63,
      1023,
      1.5,
      0,
      0,
      "It is always odd",
    ]);
    assert.deepEqual(row("007"), ["007", 1, 3, 9, 63, String(2 ** 52), 1.5, 0, 0, "=2n"]);
    assert.deepEqual([row("=1+1")[0], details.length], ["=1+1", 1 + 60 * 5]);

    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    // A4 is this wide between its margins.
    await page.setViewportSize({ width: 703, height: 720 });
    const paper = await page.evaluate(() => {
      const shown = [...document.querySelectorAll("main *")].filter((each) =>
        each.checkVisibility(),
      );
      const styles = [document.documentElement, ...shown].map((each) => getComputedStyle(each));
      const last = document.querySelector(".marks tfoot").getBoundingClientRect();
      return {
        inks: [...new Set(styles.map(({ color }) => color))],
        grounds: [...new Set(styles.map(({ backgroundColor }) => backgroundColor))].sort(),
        isWhole:
          last.right <= innerWidth &&
          last.bottom + scrollY <= document.documentElement.scrollHeight,
      };
    });
    assert.deepEqual(paper, {
      inks: ["rgb(0, 0, 0)"],
      grounds: ["rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"],
      isWhole: true,
    });
    assert.ok(pagesOf(await page.pdf({ format: "A4" })) >= 2);
  },
  PROJECTOR,
);

webTest(
  "each sheet prints on one page of A4 and Letter in every language, and the discs on a second",
  async (tab, { site }) => {
    const { page } = tab;
    for (const tag of readdirSync("ui/locales")) {
      for (const lesson of ["pattern", "recursion"]) {
        await page.goto(`${site.url}?view=teach&page=plan&of=${lesson}&lang=${tag}`);
        for (const sheet of ["plan", "worksheet", "key"]) {
          await page
            .getByRole("radio", { name: messagesOf(tag)("plan-sheet", { sheet }), exact: true })
            .tap();
          await page.locator(sheet === "plan" ? ".paper .data" : ".paper ol").waitFor();
          const text = await page.locator(".paper").innerText();
          assert.equal(
            /31|dst, via\):\n.*== 0/.test(text),
            sheet === "key",
            `${tag} ${lesson} ${sheet}`,
          );
          for (const format of ["A4", "Letter"]) {
            const expected = lesson === "pattern" && sheet === "worksheet" ? 2 : 1;
            assert.equal(
              pagesOf(await page.pdf({ format })),
              expected,
              `${tag} ${lesson} ${sheet} ${format}`,
            );
          }
        }
      }
    }
  },
);

webTest(
  "exercises are done in an assignment, judged afresh by the teacher, and discussed",
  async (tab, { site }) => {
    const { page } = tab;
    await page.goto(`${site.url}?${RECURSION}`);
    await tab.sees(".pupil hgroup", "Write the recursion · 9a3 exercises");
    await begin(tab, "Ada", /Exercise 1 of 3/);
    await tab.passesAxe();
    for (const number of [2, 3]) {
      await tab.press("Go on");
      await tab.sees("main h2", new RegExp(`^Exercise ${number} of 3`));
    }
    assert.equal((await run(tab, model("tower")))[0], "passed");
    await tab.press("Finish");
    await tab.sees("main tbody", /not yet.*not yet.*Move a towerpassed/);
    const line = await handIn(tab);
    await page.goto(`${site.url}?exercise=tower`);
    await tab.sees(".cm-content", /pass$/);

    const wrong = (name) =>
      `"""By ${name}"""\n${model("tower").replace(/(\(n - 1, src), via, dst/, "$1, dst, via")}# ${name}`;
    const others = ["Bo", "Cy"].map((name) =>
      lessonLine({ name, link: RECURSION, programs: [null, null, wrong(name)] }),
    );
    await page.goto(site.url + CLASS);
    await paste(tab, line, ...others);
    await page.locator(".pupils-words").waitFor({ timeout: 90_000 });
    await page.locator(".judging").waitFor({ state: "detached" });
    await tab.sees("[data-pupil=Ada]", /Passed/);
    await tab.sees("[data-pupil=Bo]", /Not passed/);
    assert.equal((await spreadsheet(tab))[0].at(-1).at(-1), "Not passed");

    await tab.press("Discuss");
    await tab.sees(".tally:last-child", /Move a tower.*Passed1Not passed2Not tried0/);
    await tab.passesAxe();
    await page.keyboard.press("PageDown");
    await tab.sees(".mistake", /^Programs with this mistake: 2/);
    assert.doesNotMatch(await words(tab), /\bBo\b|\bCy\b|wrong pegs/);
    await page.keyboard.press("PageDown");
    await tab.sees(".mistake", /It fails with 2 discs.*first recursive call has the wrong pegs/);
    await tab.passesAxe();
  },
  PROJECTOR,
);

webTest("the checker's class opens in a spreadsheet too", async (tab, { site }) => {
  await tab.page.goto(`${site.url}?view=teach&page=checker`);
  const lists = { "007": "AB AC BC", "=a.txt": "AB AB" };
  const files = Object.entries(lists).map(([name, list]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(list),
  }));
  await tab.page.locator(".checker .text-field input").first().fill("classic-2A-2C");
  await tab.page.locator("[type=file]").setInputFiles(files);
  const [rows] = await spreadsheet(tab);
  assert.deepEqual(
    rows.map((row) => row.slice(0, 5)),
    [
      ["file", "verdict", "puzzle", "moves", "par"],
      ["=a.txt", "illegal", "classic-2A-2C", 2, 3],
      ["007", "optimal", "classic-2A-2C", 3, 3],
    ],
  );
});
