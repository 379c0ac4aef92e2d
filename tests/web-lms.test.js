/** An assignment in a learning management system. `scorm-again` stands in for one. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { eventually, SLIPPED } from "./support/app.js";
import { Tab, webTest } from "./support/browser.js";
import { downloaded, field, handIn, lessonLine, startClass } from "./support/classroom.js";

const SCORM = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");
const TITLE = "Week <3> & more";

/** The files of the package for towers of two and three discs. It is made once. */
let files;

async function savePackage(tab, site) {
  await tab.page.goto(`${site.url}?view=teach&page=draft`);
  await field(tab, "Title").fill(TITLE);
  for (const discs of ["2", "3"]) {
    await tab.page.getByRole("combobox", { name: "Tower" }).selectOption(discs);
    await tab.press("Add tower");
  }
  await tab.sees("main ol", /2 discs.*3 discs/);
  await startClass(tab, "");
  return unzipSync(await downloaded(tab, () => tab.press("Save for an LMS"), null));
}

/** `launch` opens the package for a pupil, in a browser. `book` has what was committed for each. */
function lmsTest(name, body) {
  webTest(name, async (teacher, { site, context, errors }) => {
    files ??= await savePackage(teacher, site);
    const book = {};
    site.answer = (request, response) => {
      const { pathname, searchParams } = new URL(request.url, site.url);
      const id = searchParams.get("id");
      const send = (body) => response.writeHead(200, { "content-type": "text/html" }).end(body);
      if (pathname === "/package/index.html") return send(Buffer.from(files["index.html"]));
      if (pathname !== "/course") return false;
      const { suspend_data = "", core } = book[id] ?? {};
      const cmi = {
        suspend_data: core?.exit === "suspend" ? suspend_data : "",
        core: { student_id: id, student_name: searchParams.get("name") },
      };
      return send(`<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><script>${SCORM}</script><script>
        window.API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
        API.on("LMSCommit", () => commit(${JSON.stringify(id)}, API.renderCMIToJSONObject().cmi));
      </script><iframe src="/package/index.html?attempt=1" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
    };
    const launch = async (device, id, name) => {
      const page = await device.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.exposeFunction("commit", (id, cmi) => Object.assign(book, { [id]: cmi }));
      await page.goto(new URL(`/course?${new URLSearchParams({ id, name })}`, site.url).href);
      const frame = Object.assign(page.frames()[1], { keyboard: page.keyboard });
      await frame.locator("main h2").waitFor();
      return Object.assign(new Tab(frame), { top: page });
    };
    const elsewhere = () => context.browser().newContext({ hasTouch: true });
    const graded = (id, expected) =>
      eventually(() => [book[id]?.core.score.raw, book[id]?.core.lesson_status], expected);
    await body({ teacher, site, context, book, launch, elsewhere, graded });
  });
}

async function solve(pupil, keys) {
  await pupil.page.locator(".peg[tabindex='0']").focus();
  await pupil.page.keyboard.type(keys);
  await pupil.sees(".solved", /^Solved in/);
}

lmsTest(
  "the LMS names the pupil, grades each puzzle, and lets the work go on elsewhere",
  async ({ teacher, context, book, launch, elsewhere, graded }) => {
    const manifest = await teacher.page.evaluate((xml) => {
      const document = new DOMParser().parseFromString(xml, "text/xml");
      const resource = document.querySelector("resource");
      const texts = ["schemaversion", "item > title"].map(
        (name) => document.querySelector(name).textContent,
      );
      return [...texts, resource.getAttribute("adlcp:scormtype"), resource.getAttribute("href")];
    }, strFromU8(files["imsmanifest.xml"]));
    assert.deepEqual(manifest, ["1.2", TITLE, "sco", "index.html"]);

    const ada = await launch(context, "7", "Lovelace, Ada");
    await ada.sees("main h2", /^Puzzle 1 of 2 Ada Lovelace/);
    assert.deepEqual(await ada.page.locator("nav button, .top-bar > button").allTextContents(), [
      "Hand in",
    ]);
    await graded("7", ["0", "incomplete"]);
    await solve(ada, "121323");
    await graded("7", ["50", "incomplete"]);
    await ada.top.close();

    const bo = await launch(context, "8", "Bo");
    await bo.shows("AA");
    assert.doesNotMatch(await bo.page.locator("#app").textContent(), /Ada/);
    await graded("8", ["0", "incomplete"]);

    const again = await launch(await elsewhere(), "7", "Lovelace, Ada");
    await again.sees("main h2", /^Puzzle 2 of 2/);
    await solve(again, SLIPPED);
    await graded("7", ["75", "completed"]);
    await again.press("My results");
    await again.sees("main", /Puzzle 1133Puzzle 2197.*score of 75 out of 100/);

    const back = await launch(context, "7", "Lovelace, Ada");
    await back.sees("main", /score of 75 out of 100/);
    delete book[7];
    const anew = await launch(context, "7", "Lovelace, Ada");
    await anew.shows("AA");
  },
);

lmsTest(
  "work that outgrows the LMS goes on whole here, and as its results elsewhere",
  async ({ context, book, launch, elsewhere, graded }) => {
    // She has already wandered through the second puzzle, until there is hardly any room left.
    const link = `assignment=classic-2A-2C,classic-3A-3C&${new URLSearchParams({ title: TITLE })}`;
    const line = lessonLine({ name: "Ada", link, smallest: 2, counts: [null, 805] });
    book[7] = { suspend_data: `1 0-0 1-805 ${line}`, core: { exit: "suspend", score: {} } };
    assert.ok(line.length < 4060, String(line.length));
    const ada = await launch(context, "7", "Ada");
    await solve(ada, `${"1221".repeat(40)}121323`);
    await graded("7", ["50", "completed"]);
    assert.ok((await handIn(ada)).length > 4096 && book[7].suspend_data.length <= 4096);
    await ada.top.close();
    const here = await launch(context, "7", "Ada");
    assert.ok((await handIn(here)).length > 4096);
    const there = await launch(await elsewhere(), "7", "Ada");
    await there.sees("main", /Puzzle 1083.*805.*score of 50 out of 100/);
  },
);

lmsTest(
  "a pupil is told if the LMS refuses or is absent, and can hand in",
  async ({ teacher, site, context, launch }) => {
    const ada = await launch(context, "7", "Ada");
    await ada.top.evaluate(() => Object.assign(API, { LMSCommit: () => "false" }) && 0);
    await solve(ada, "121323");
    await ada.sees(".lms-trouble", /^The learning platform did not take your score/);
    await ada.sees("[aria-live=polite]", /did not take your score/);
    await handIn(ada);

    await teacher.page.goto(new URL("/package/index.html", site.url).href);
    await teacher.sees(".lms-trouble", /^The learning platform was not found/);
    await teacher.passesAxe();
    await field(teacher, "Name").fill("Bo");
    await teacher.press("Begin");
    await handIn(teacher);
  },
);
