import assert from "node:assert/strict";
import { parse, serialize, Transformer } from "@fluent/syntax";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { messagesOf, SOURCES } from "./support/messages.js";
import { walk } from "./support/screens.js";

const speaks = ({ page }, lang, dir = "ltr") =>
  page.locator(`html[lang=${lang}][dir=${dir}] nav`).waitFor();

const fetched = (site) => [
  ...new Set(site.served.flatMap(({ name }) => /^languages\/([^/]+)/.exec(name)?.[1] ?? [])),
];

async function choose(tab, tag) {
  if ((await tab.page.locator("dialog").count()) === 0)
    await tab.page.locator(".tools .lucide-settings").tap();
  await tab.page.locator(".language select").selectOption(tag);
}

webTest(
  "the language is the system's, changes in mid-game, and is the only one that Play waits for",
  async (tab, { site }) => {
    await speaks(tab, "pt-BR");
    assert.deepEqual(fetched(site), ["pt-BR"]);
    await tab.tap("AC A");
    await tab.shows("CaA");
    for (const tag of Object.keys(SOURCES)) {
      const t = messagesOf(tag);
      await choose(tab, tag);
      await speaks(tab, tag, tag === "ar" ? "rtl" : "ltr");
      await tab.sees("dialog h2", t("settings-title"));
      await tab.sees(".peg-label", t("board-peg-label", { role: "source", peg: "A" }));
      assert.equal(await tab.page.title(), t("app-title"));
      const { data, errors } = await tab.devtools.send("Page.getAppManifest");
      assert.deepEqual([JSON.parse(data).name, errors], [t("app-title"), []]);
    }
    await choose(tab, "de");
    await tab.press("Schließen");
    await tab.tap("B");
    await tab.sees(".message", "Scheibe 2, A nach B.");
    await eventually(() => tab.stored("settings.json"), /"language":"de"/);
    await tab.page.evaluate(() => localStorage.clear());
    await tab.page.reload();
    await speaks(tab, "de");
    await choose(tab, "");
    await speaks(tab, "pt-BR");
  },
  { locale: "pt-PT", serviceWorkers: "block" },
);

webTest(
  "a link's language lasts for the visit, and one that there is not is passed over",
  async (tab, { site }) => {
    await speaks(tab, "en");
    await tab.page.goto(`${site.url}?lang=not a tag`);
    await speaks(tab, "en");
    await tab.page.goto(`${site.url}?lang=vi&puzzle=classic-4A-4C`);
    await tab.shows("AAAA");
    await tab.page.locator("nav button").last().tap();
    await tab.page.waitForURL(/\?view=records&lang=vi$/);
    await tab.page.reload();
    await speaks(tab, "vi");
    await tab.page.goto(`${site.url}?assignment=classic-2A-2C&lang=zh`);
    await tab.sees(".pupil label", messagesOf("zh-Hans")("pupil-name"));
    await choose(tab, "fr");
    await tab.page.waitForURL(/\?assignment=classic-2A-2C$/);
    await speaks(tab, "fr");
  },
  { locale: "sw-KE" },
);

webTest("after one visit every language is there offline", async (tab, { site, context }) => {
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await context.setOffline(true);
  await tab.page.goto(`${site.url}?lang=fr&view=teach`);
  await tab.sees(".classes h3", "Classes");
  await speaks(tab, "fr");
  await choose(tab, "ru");
  await speaks(tab, "ru");
});

webTest(
  "a language that cannot be fetched is told, whether a link or the player asks for it",
  async (tab, { site }) => {
    site.unreachable = /languages\/(fr|de)/;
    await tab.page.goto(`${site.url}?lang=fr`);
    await speaks(tab, "es");
    await tab.sees(".notices p", messagesOf("es")("notice-language"));
    await tab.sees("[aria-live=polite]", messagesOf("es")("notice-language"));
    await choose(tab, "de");
    await tab.sees("dialog .refusal", messagesOf("es")("settings-language-failed"));
    await choose(tab, "ru");
    await speaks(tab, "ru");
    assert.equal(await tab.page.locator(".notices").count(), 0);
  },
  { locale: "es-MX", serviceWorkers: "block" },
);

webTest(
  "numbers are written and read as the language has them",
  async (tab, { site }) => {
    const lesson = async (tag, query) => {
      await tab.page.goto(`${site.url}?learn=${query}&lang=${tag}`);
      await tab.page.locator(".transport").waitFor();
    };
    await lesson("ru", "recursive&puzzle=classic-63A-63C&move=1");
    await tab.sees("[aria-live=polite]", /9\s223\s372\s036\s854\s775\s807 ходов/);
    await lesson("ru", "recursive&puzzle=classic-61A-61C&move=1");
    await tab.sees("[aria-live=polite]", /2\s305\s843\s009\s213\s693\s951 ход\./);

    for (const [tag, typed, made] of [
      ["de", "1.000", "1.000"],
      ["ar", "١٬٠٠١", "1,001"],
    ]) {
      await lesson(tag, "recursive&puzzle=classic-10A-10C");
      await tab.press(messagesOf(tag)("lesson-options"));
      await tab.page.getByLabel(messagesOf(tag)("lesson-go-to")).fill(typed);
      await tab.page.keyboard.press("Enter");
      await tab.sees("[data-stat=lesson-move]", (text) => text.startsWith(made));
    }
    await tab.page.goto(`${site.url}?view=learn&page=temple&lang=zh`);
    await tab.sees(".outcome", /5845\.?\d*亿年/);
  },
  { viewport: { width: 1280, height: 800 }, isMobile: false },
);

webTest(
  "in Arabic the page is mirrored, but pegs, arrows, code and charts are not",
  async (tab, { site }) => {
    /** Whether these letters stand from left to right in an element's text. */
    const inOrder = (selector, pattern) =>
      tab.page
        .locator(selector)
        .first()
        .evaluate((element, pattern) => {
          const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
          const lefts = [];
          for (const range = new Range(); texts.nextNode(); ) {
            for (const { index } of texts.currentNode.data.matchAll(new RegExp(pattern, "g"))) {
              range.setStart(texts.currentNode, index);
              range.setEnd(texts.currentNode, index + 1);
              lefts.push(range.getBoundingClientRect().left);
            }
          }
          return lefts.length > 1 && lefts.every((left, at) => at === 0 || left > lefts[at - 1]);
        }, pattern);
    const [first, last] = await Promise.all(
      [0, 3].map((at) => tab.page.locator("nav button").nth(at).boundingBox()),
    );
    assert.ok(first.x > last.x);
    assert.ok(await inOrder(".pegs", "[ABC]"));
    await tab.page.keyboard.type("122312321323312313");
    await tab.press(messagesOf("ar")("play-review"));
    assert.ok((await tab.page.locator(".distance .along > *").first().boundingBox()).x < 120);
    for (const [query, selector, pattern] of [
      ["learn=parity", ".method :text('→')", "[ABC]"],
      ["learn=recursive&code=python", ".code li > span", "[(,)]"],
      ["view=learn&page=about", ".pitfall :text('→')", "[ABC]"],
    ]) {
      await tab.page.goto(`${site.url}?${query}`);
      assert.ok(await inOrder(selector, pattern), query);
    }
    await tab.passesAxe();
  },
  { locale: "ar-EG" },
);

webTest(
  "the cut-down typeface draws all of each Latin and Cyrillic language",
  async (tab, { site }) => {
    await tab.devtools.send("DOM.enable");
    await tab.devtools.send("CSS.enable");
    for (const tag of ["en", "es", "fr", "de", "pt-BR", "ru", "vi"]) {
      await tab.page.goto(`${site.url}?lang=${tag}`);
      await speaks(tab, tag);
      const letters = new Set(SOURCES[tag].replace(/^#.*/gm, "").match(/(?!ⁿ)\p{L}/gu));
      await tab.page
        .locator("h1")
        .evaluate((title, text) => title.replaceChildren(text), [...letters].join(" "));
      const { root } = await tab.devtools.send("DOM.getDocument");
      const { nodeId } = await tab.devtools.send("DOM.querySelector", {
        nodeId: root.nodeId,
        selector: "h1",
      });
      const fonts = async () =>
        (await tab.devtools.send("CSS.getPlatformFontsForNode", { nodeId })).fonts;
      await eventually(
        fonts,
        (all) => all.length > 0 && all.every(({ isCustomFont }) => isCustomFont),
        5_000,
      );
    }
  },
);

webTest("live text keeps changing under a browser's own translation", async (tab) => {
  // As Chrome does it: each text node gives way to two nested <font> elements.
  const translate = () =>
    tab.page.evaluate(() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found.filter((node) => !node.parentElement.matches("font"))) {
        const [outer, inner] = [0, 1].map(() => document.createElement("font"));
        inner.append(text.data.toUpperCase());
        outer.append(inner);
        text.replaceWith(outer);
      }
    });
  await translate();
  await tab.sees("h1", "TOWER OF HANOI");
  await tab.tap("AC");
  await tab.sees("[data-stat=moves]", "1");
  await tab.sees(".message", "Disc 1, A to C.");
  await tab.sees("[data-stat=time]", (time) => time !== "00:00");
  await translate();
  await tab.press("MORE DISCS");
  await tab.sees(".stepper > span", /^4 discs/);
  await tab.sees(".peg-label", "A · SOURCE");
  await tab.press("LEARN");
  await tab.page.getByLabel("Lesson").tap();
  await tab.page.locator(".transport").waitFor();
  await translate();
  await tab.press("STEP FORWARD");
  await tab.sees("[data-stat=lesson-move]", /^1\b/);
  await tab.sees(".message", /disc 1 goes from A to B/);
});

/** English with an accent on every letter. */
class Accenter extends Transformer {
  visitTextElement(text) {
    const accent = (letter) =>
      "åƀçðéƒĝĥîĵķļḿñöþǫŕšţûṽŵẋýž"[letter.toLowerCase().charCodeAt(0) - 97];
    text.value = text.value.replace(/[a-z]/gi, accent);
    return text;
  }
}

/** Runs in the page: the words that are still in plain letters, outside code. */
function plainWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [document.title];
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.closest("code, [translate=no]"))
      found.push(texts.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    found.push(
      ...Array.from(document.querySelectorAll(`[${name}]`), (element) =>
        element.getAttribute(name),
      ),
    );
  return (
    found
      .join(" ")
      .replace(/[\w.]+-\d*[A-D]+-\d*[A-D]+/g, "")
      .match(/[A-Za-z]*[a-z][A-Za-z]*/g) ?? []
  );
}

webTest(
  "in a pseudo-locale, no text bypasses the catalogue",
  async (tab, { site }) => {
    // It stands in for Russian, whose dates and lists have no plain letters either.
    const pseudo = serialize(new Accenter().visit(parse(SOURCES.en)));
    site.edit = (name, content) => (/^languages.*txt$/.test(name) ? pseudo : content);
    await tab.page.reload();
    await tab.shows("AAA");
    const found = [];
    await walk(tab, site.url, messagesOf("ru", pseudo), async (screen) => {
      found.push(...(await tab.page.evaluate(plainWords)).map((word) => `${screen}: ${word}`));
    });
    assert.deepEqual(found, []);
  },
  { locale: "ru", serviceWorkers: "block", reducedMotion: "reduce" },
);
