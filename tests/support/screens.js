/** Goes through every view and dialog of the web build, in any language. */
import { SLIPPED, THREE_DISCS } from "./app.js";
import { reach } from "./more.js";

/** Shows each screen to `inspect`, by its name. The controls are found by what `t` calls them. */
export async function walk({ page }, url, t, inspect) {
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const seek = (name) => reach(page, name, "click", t);
  const visit = async (query, selector) => {
    await page.goto(url + query);
    await page.locator(selector).first().waitFor();
  };
  const dialog = async (name, opener, open = press) => {
    await open(opener);
    await page.locator("dialog[open]").waitFor();
    await inspect(name);
  };
  const close = async () => {
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  };
  const win = async (keys) => {
    await page.keyboard.type(keys);
    await page.locator(".result").waitFor();
  };

  await inspect("first");
  for (const [name, opener] of [
    ["help", t("help-title")],
    ["settings", t("settings-title")],
  ]) {
    await dialog(name, opener, seek);
    await close();
  }
  await dialog("rules", t("rules-button", { rules: t("rules-name", { name: "classic" }) }));
  await page.getByRole("button", { name: t("rules-name", { name: "forbidden" }) }).click();
  await page.locator(".switches").waitFor();
  await inspect("rules-editor");
  await close();

  if ((await page.locator(".more").count()) > 0) {
    await dialog("more", t("play-more"));
    await close();
  }

  await press(t("play-hint"));
  await page.locator(".top-bar .badge").waitFor();
  await inspect("hint");
  await press(t("play-why"));
  await page.locator(".why li").first().waitFor();
  await inspect("why");
  await page.locator(".why li button").first().click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await inspect("aim");

  await win(`n${SLIPPED}`);
  await inspect("solved");
  await press(t("play-review"));
  await page.locator(".review").waitFor();
  await inspect("review");
  await close();
  await win(`n${THREE_DISCS}`);
  await inspect("perfect");

  await visit("?puzzle=classic-ACACBA-6C", ".goal-card");
  await page.keyboard.press("h");
  await page.locator(".top-bar .badge").waitFor();
  await inspect("puzzle");
  if ((await page.locator(".panel").count()) === 0) await seek(t("history-title"));
  await page.getByLabel(t("history-type")).fill("c a");
  await page.keyboard.press("Enter");
  await page.locator(".refusal").last().waitFor();
  await inspect("history");
  await visit("?puzzle=reve-ABCDAB-6D", "[data-peg=D]");
  await page.keyboard.press(".");
  await page.locator(".playback").waitFor();
  await inspect("auto-solve");
  await visit("?puzzle=classic-16A-16C", "[data-disc='16']");
  await inspect("sixteen");

  await visit("?view=puzzles", ".tile");
  await inspect("chapters");
  await page.locator(".tile").first().click();
  await page.locator(".goal-card").waitFor();
  await page.keyboard.press("p");
  await page.locator("input[type=range]").press("End");
  await page.locator(".result").waitFor();
  await inspect("daily");

  await visit("?page=climb&seed=7", "[data-stage=playing] [data-disc]");
  await inspect("climb");
  for (const lost of [1, 2, 3]) {
    await page.keyboard.type("ba");
    await page.locator(`.hearts :nth-child(${4 - lost}).lost`).waitFor();
    await page.locator("[data-stage=slipped]").waitFor({ state: "detached" });
    if (lost === 1) await inspect("climb-slip");
  }
  await inspect("climb-end");

  await visit("?view=learn", "[data-step='1']");
  for (let step = 1; step <= 10; step++) {
    await page.locator(`[data-step='${step}']`).waitFor();
    await inspect(`course-${step}`);
    if (step < 10) await press(t("course-skip"));
  }
  await press("63");
  await page.getByText(t("course-on-puzzles")).waitFor();
  await inspect("course-end");

  for (const [name, query, selector] of [
    ["lesson", "recursive&puzzle=classic-5A-5C&move=12&code=java", ".code"],
    ["binary", "binary&puzzle=classic-64A-64C&move=12297829382473034410", ".bits"],
    ["present", "recursive&move=3&code=python&page=present", ".presenting .code"],
    ["parity", "parity", ".circuit"],
  ]) {
    await visit(`?learn=${query}`, selector);
    await inspect(name);
  }
  await press(t("lesson-options"));
  await page.locator(".lesson-tools, dialog[open]").waitFor();
  await inspect("options");

  await visit("?exercise=order", ".blocks");
  await press(t("play-hint"));
  await press(t("workshop-run"));
  await page.locator("[data-verdict]").waitFor();
  await inspect("workshop-order");
  for (const [exercise, selector] of [
    ["arguments", ".blocks"],
    ["cyclic", ".cm-line"],
  ]) {
    await visit(`?exercise=${exercise}`, selector);
    await inspect(`workshop-${exercise}`);
  }

  for (const [view, name, selector] of [
    ["learn", "temple", ".golden"],
    ["learn", "about", ".pitfall"],
    ["puzzles", "editor", ".share code"],
    ["teach", "checker", "textarea"],
  ]) {
    await visit(`?view=${view}&page=${name}`, selector);
    await inspect(name);
  }
  await page.locator("textarea").fill("AC AB CB AB");
  await press(t("checker-check"));
  await page.locator(".marking").waitFor();
  await inspect("verdict");
  await visit("?view=records", "[data-game]");
  await inspect("records");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(t("data-import"))]);
  await chooser.setFiles("crates/game/tests/saves/version-1/export.json");
  await page.locator("dialog li").first().waitFor();
  await inspect("import");

  await visit(
    "?assignment=classic-1A-1C,classic-CCA-AAC&exercises=order&title=7B&par=hidden&predict=6,10&rule=yes",
    ".pupil",
  );
  await inspect("door");
  await page.keyboard.type(`${"Я".repeat(60)}\n`);
  await page.locator(".pattern").waitFor();
  await page.keyboard.type("1223");
  await page.locator(".solved").waitFor();
  await inspect("pattern");
  await press(t("pupil-next"));
  await page.locator(".goal-card").waitFor();
  await page.keyboard.type("32");
  await inspect("exercise");
  await press(t("pupil-next"));
  await page.locator(".blocks").waitFor();
  await inspect("program");
  await page.locator(".blocks button").first().press("ArrowDown");
  await press(t("pupil-previous"));
  await page
    .locator("[aria-live]", { hasText: t("pupil-place", { number: 2, puzzles: 2 }) })
    .waitFor();
  await press(t("pupil-results"));
  await page.locator("[name=rule]").fill("Я я");
  for (const field of [0, 1]) await page.locator("[name=answer]").nth(field).fill("63");
  await inspect("questions");
  await press(t("pupil-predict"));
  await press(t("pupil-hand-in"));
  await page.locator(".qr-code").waitFor();
  await inspect("hand-in");
  const handIn = await page.locator("[data-hand-in]").textContent();
  await close();
  await press(t("pupil-leave"));
  await page.locator(".pupil").waitFor({ state: "detached" });
  await teach({ page, press, visit, dialog, close }, t, inspect, handIn);
  await visit("?view=records", "[data-game]");
  await dialog("export", t("data-export"));
  await close();
  await dialog("erase", t("data-erase"));
}

async function teach({ page, press, visit, dialog, close }, t, inspect, handIn) {
  const reached = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await inspect(name);
  };
  await visit("?view=teach", ".collector");
  await page.locator("textarea").fill(`${handIn} ${handIn.slice(0, 220)}`);
  await reached("class", ".pupils-words pre");
  await dialog("pupil", "Я".repeat(60));
  await close();
  await press(t("collect-title"));
  await reached("collect", ".roll");
  await press(t("collect-done"));
  await press(t("discuss-title"));
  const parts = [
    "counts",
    "game",
    "rules",
    "predictions",
    "passes",
    "mistakes",
    "mistakes",
    "answer",
  ];
  for (const part of parts) {
    await reached(`discuss-${part}`, `[data-slide=${part}] > *`);
    await page.keyboard.press("PageDown");
  }
  await page.keyboard.press("Escape");
  await reached("teach", ".classes li");
  await dialog("start", t("start-lesson"));
  await page.keyboard.press("Enter");
  await reached("no-address", "[name=site]");
  await page.locator("[name=site]").fill("https://school.example/");
  await page.keyboard.press("Enter");
  await reached("qr", ".qr-code");
  await dialog("ways", t("start-other-ways"));
  await visit("?page=draft", ".adders");
  await press(t("set-add", { kind: "chapter" }));
  await page.locator("summary").click();
  await reached("draft", ".listed");
  for (const lesson of ["pattern", "recursion"]) {
    await visit(`?page=plan&of=${lesson}`, ".paper");
    await inspect(`plan-${lesson}`);
    for (const sheet of ["worksheet", "key"]) {
      await page.getByRole("radio", { name: t("plan-sheet", { sheet }), exact: true }).click();
      await reached(`${sheet}-${lesson}`, ".paper ol");
    }
  }
}
