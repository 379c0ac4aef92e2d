import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { messagesOf, SOURCES } from "./support/messages.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };
const MOVE = "[data-stat=lesson-move]";

async function open({ page }, site, query) {
  await page.goto(`${site.url}?learn=${query}`);
  await page.locator(".lesson-panel").waitFor();
}

const texts = ({ page }, selector, expected) =>
  eventually(() => page.locator(selector).allTextContents(), expected);

/** Runs in the page: whether all of an element shows, in the window and in the boxes that scroll it. */
function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const box = element.closest(".scroller, .lesson-panel, dialog").getBoundingClientRect();
  return top >= Math.max(box.top, 0) - 1 && bottom <= Math.min(box.bottom, innerHeight) + 1;
}

const shows = (locator) => eventually(() => locator.evaluate(isInView), true);

/** Rust needs the C compiler, and Orca needs Python. Nothing else here needs Java. */
const RUNNERS = {
  Python: "python3 program",
  C: "cc -Wall -Werror -x c program -o built && ./built",
  JavaScript: `"${process.execPath}" program`,
};

webTest(
  "each copied program runs, and the checker finds it optimal",
  async (tab, { site }) => {
    const cwd = mkdtempSync(join(tmpdir(), "hanoi-"));
    await open(tab, site, "recursive&puzzle=classic-5C-5B");
    await tab.press("More options");
    for (const [label, command] of Object.entries(RUNNERS)) {
      for (const base of ["0", "1"]) {
        await tab.page.getByLabel("Language").selectOption({ label });
        await tab.page.getByLabel("Base case").selectOption(base);
        await tab.sees("[data-stat=calls]", base === "0" ? "1 of 63" : "1 of 31");
        await tab.press("Copy");
        const read = () => tab.page.evaluate(() => navigator.clipboard.readText());
        const shown = await tab.page.locator(".code li > :first-child").allTextContents();
        const program = await eventually(read, (code) => code.includes(shown.join("\n")));
        writeFileSync(join(cwd, "program"), program);
        const input = execFileSync("sh", ["-c", command], { cwd });
        const check = ["check", "-", "--json", "--puzzle", "classic-5C-5B"];
        const report = JSON.parse(execFileSync(process.env.HANOI_COMMAND, check, { input }));
        assert.equal(report.verdict, "optimal", `${label}, from ${base}`);
      }
    }
    rmSync(cwd, { recursive: true });
  },
  { ...PROJECTOR, permissions: ["clipboard-read", "clipboard-write"] },
);

webTest(
  "stepping by line shows each call and return, and any state survives a reload",
  async (tab, { site }) => {
    await open(tab, site, "recursive&puzzle=classic-5A-5C&move=12&code=python");
    await texts(tab, ".peg-label", ["A via", "B dst", "C src"]);
    await texts(tab, ".stack small", ["goes on after line 5", "goes on after line 7", "running"]);
    await tab.press("More options");
    await tab.page.getByLabel("By line").tap();
    const lit = () =>
      tab.page
        .locator(".code li")
        .evaluateAll((all) => 1 + all.findIndex((element) => element.ariaCurrent === "true"));
    for (const line of [7, 1, 2, 5, 1, 2, 3, 4]) {
      await tab.press("Step forward");
      await eventually(lit, line);
    }
    const returning = async () => {
      await tab.sees(".stack li:last-child", /tower\(1, A, C, B\) returns$/);
      await tab.sees(".message", /^The call has carried disc 1 from A to C\. It returns to line 5/);
    };
    await returning();
    const link = "learn=recursive&puzzle=classic-5A-5C&move=13&line=1&code=python&step=line";
    await eventually(() => tab.page.url(), `${site.url}?${link}`);
    await tab.page.reload();
    await returning();
    assert.ok(await tab.page.getByLabel("By line").isChecked(), "what a link sets is in view");
    await tab.passesAxe();
    await tab.press("Play");
    await tab.shows("AAA");
    await tab.page.goBack();
    await returning();

    await open(tab, site, "recursive&puzzle=classic-65A-65C");
    await tab.sees(".message", "This kind of puzzle can have 1 to 64 discs.");
  },
  PROJECTOR,
);

webTest(
  "Present is legible from the back, and follows a clicker wherever the focus is",
  async (tab, { site }) => {
    const smallest = () =>
      tab.page.evaluate(() => {
        const words = ".code li, .stack code, .stack small, .message, .peg-label, .disc, dd small";
        const sizes = [...document.querySelectorAll(words)].map(
          (element) => getComputedStyle(element).fontSize,
        );
        return Math.min(...sizes.map(Number.parseFloat));
      });
    await open(tab, site, "recursive&puzzle=classic-9A-9C&code=java");
    await tab.press("Present");
    await eventually(smallest, (size) => size >= 24);
    await tab.page.getByLabel("Language").focus();
    for (const key of ["PageDown", "PageDown"]) await tab.page.keyboard.press(key);
    await tab.sees(MOVE, "2 of 511");
    await tab.page.keyboard.press("PageUp");
    await tab.sees(MOVE, "1 of 511");
    for (const part of [".stack", ".code"])
      assert.ok(await tab.page.locator(`${part} [aria-current=true]`).evaluate(isInView), part);
    await tab.passesAxe();
    await tab.page.reload();
    await tab.page.setViewportSize({ width: 1920, height: 1080 });
    await eventually(smallest, (size) => size >= 36 && size < 99);
    await tab.page.keyboard.press("Escape");
    await tab.sees(`.lesson-bar ${MOVE}`, "1 of 511");
  },
  PROJECTOR,
);

webTest(
  "Present has a slide show's keys, and shows the focus only to one who uses Tab",
  async (tab, { site }) => {
    const { keyboard } = tab.page;
    const rings = (expected) =>
      eventually(
        () =>
          tab.page.$$eval(
            ".peg-label",
            (all) => all.filter((label) => getComputedStyle(label).outlineStyle !== "none").length,
          ),
        expected,
      );
    await open(tab, site, "recursive&page=present");
    for (const [key, made] of [
      ["ArrowRight", 1],
      ["Space", 2],
      ["ArrowDown", 3],
      ["ArrowLeft", 2],
      ["ArrowUp", 1],
    ]) {
      await keyboard.press(key);
      await tab.sees(MOVE, `${made} of 15`);
    }
    await rings(0);
    await keyboard.press("b");
    assert.deepEqual(await tab.page.locator(".blank").boundingBox(), {
      x: 0,
      y: 0,
      ...PROJECTOR.viewport,
    });
    await keyboard.press("ArrowRight");
    await tab.page.locator(".blank").waitFor({ state: "detached" });

    await keyboard.press("Tab");
    await tab.focusIs("Step back");
    await keyboard.press("Space");
    await tab.sees(MOVE, "0 of 15");
    await keyboard.press("Shift+Tab");
    await rings(1);
  },
  PROJECTOR,
);

webTest(
  "a desktop begins with 16 controls, the rest are one click away, and the map opens in view",
  async (tab, { site }) => {
    const controls = tab.page.locator("main :is(button:not(.peg), input, select, summary)");
    await open(tab, site, "recursive");
    assert.equal(await controls.count(), 16);
    await tab.press("More options");
    for (const name of ["Go to move", "Type a move", "Base case", "Speed", "By call"])
      await tab.page.getByLabel(name).waitFor();
    for (const name of ["Rules: Classic", "Copy link", "Skip this call", "To the end"])
      await tab.page.getByRole("button", { name }).waitFor();
    await tab.page.locator(".map summary").click();
    await shows(tab.page.getByRole("img", { name: /^A map/ }));
    await shows(tab.page.locator(".map p"));

    await open(tab, site, "recursive&base=0");
    assert.equal(await controls.count(), 17);
    await tab.page.getByLabel("Base case").selectOption("1");
    await tab.sees("[data-stat=calls]", "1 of 15");
    assert.equal(await controls.count(), 17, "an option does not vanish as it is set back");
  },
  PROJECTOR,
);

webTest(
  "a phone shows the lit bit of 64, the rule for the pegs, and a legible map",
  async (tab, { site }) => {
    for (const move of [2n ** 63n, 5n]) {
      await open(tab, site, `binary&puzzle=classic-64A-64C&move=${move}`);
      await shows(tab.page.locator(".bits .lit").first());
    }
    await tab.press("Predict the next move");
    await texts(tab, ".bits .lit", []);
    await tab.sees(".method p", /A remainder of 0 means A, 1 means C, and 2 means B\.$/);

    await open(tab, site, "recursive");
    await tab.page.getByLabel("Map", { exact: true }).tap();
    for (const peg of "ABC") {
      const label = tab.page.getByText(`All on ${peg}`);
      await shows(label);
      assert.ok((await label.boundingBox()).height >= 14, peg);
    }
  },
);

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [820, 1180],
]) {
  webTest(
    `at ${width} × ${height} the lesson is all in view, and no button moves any of it`,
    async (tab, { site }) => {
      const places = () =>
        tab.page.evaluate(() => {
          const parts = ".board, .message, .lesson-panel, .code, .transport > *";
          return [...document.querySelectorAll(parts)].map((element) => {
            const { top, left, bottom, right } = element.getBoundingClientRect();
            return { top, left, bottom, right };
          });
        });
      await open(tab, site, "recursive&puzzle=classic-5A-5C&move=8&code=python");
      const before = await places();
      assert.deepEqual(
        before.filter(({ top, bottom }) => top < 0 || bottom > height),
        [],
      );
      for (const [name, made] of [
        ["Step forward", 9],
        ["Step forward", 10],
        ["Step back", 9],
        ["Predict the next move", 9],
      ]) {
        await tab.press(name);
        await tab.sees(MOVE, `${made} of 31`);
        assert.deepEqual(await places(), before, name);
      }
      await tab.tap("CA");
      await tab.sees(".score.right", "1 of 1 right");
      await tab.tap("BC");
      await tab.sees(".score.wrong", "1 of 2 right");
      assert.deepEqual(await places(), before);
      await tab.passesAxe();
    },
    { viewport: { width, height } },
  );
}

webTest(
  "any move of 64 discs is typed as the locale writes it, and can be read",
  async (tab, { site }) => {
    await open(tab, site, "pairs&puzzle=classic-64A-64C");
    await tab.press("Mehr Optionen");
    const field = tab.page.getByLabel("Gehe zu Zug");
    const goTo = async (text) => {
      await field.fill(text);
      await field.press("Enter");
    };
    await goTo("1,000");
    await tab.sees("dialog .refusal", messagesOf("de")("refused-ambiguous-number"));
    assert.equal(await field.inputValue(), "1,000");
    await goTo("1.000");
    await tab.sees(MOVE, /^1\.000 von/);
    await goTo("2^63 + 4");
    await tab.page.keyboard.press("Escape");
    await texts(tab, ".ranges li", ["A  1–2 ", "B  4–63 ", "C 3 64 "]);
    await texts(tab, ".ranges mark", ["3"]);
    await tab.press("Vorhersage des nächsten Zugs");
    await tab.sees(".turns [aria-current=true]", "A und B als Nächstes");

    await tab.page.goto(`${site.url}?view=learn&page=about`);
    const lines = (cell) => {
      const range = document.createRange();
      const pieces = [...cell.childNodes].filter((node) => node.textContent);
      const whole = pieces.every(
        (node) => !range.selectNodeContents(node) && range.getClientRects().length === 1,
      );
      range.selectNodeContents(cell);
      return { whole, wraps: new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 };
    };
    const count = tab.page.locator(".about tbody tr:last-child .long-number").first();
    assert.deepEqual(await count.evaluate(lines), { whole: true, wraps: true });
  },
  { locale: "de-DE" },
);

test("each language has its own pseudocode, which names the pegs as the board does", () => {
  for (const tag of Object.keys(SOURCES)) {
    const [t, english] = [messagesOf(tag), messagesOf("en")];
    for (const id of ["code-classic", "code-restricted", "code-frame-stewart"])
      assert.equal(t(id, { base: 1 }) === english(id, { base: 1 }), tag === "en", `${tag} ${id}`);
    const [head] = t("code-restricted").split("\n");
    assert.equal(head === "tower(n, from, to, via):", tag === "en", tag);
    for (const role of ["from", "to", "via"])
      assert.ok(head.includes(t("board-peg-parameter", { role })), `${tag} ${role}`);
  }
});
