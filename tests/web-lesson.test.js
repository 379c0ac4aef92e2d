import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import { messagesOf } from "./support/messages.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };
const MOVE = "[data-stat=lesson-move]";

async function open({ page }, site, query) {
  await page.goto(`${site.url}?learn=${query}`);
  await page.locator(".lesson-panel").waitFor();
}

const texts = ({ page }, selector, expected) =>
  eventually(() => page.locator(selector).allTextContents(), expected);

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
    const isInView = (element) => {
      const [own, box] = [element, element.closest(".scroller")].map((element) =>
        element.getBoundingClientRect(),
      );
      return own.top >= box.top - 1 && own.bottom <= Math.min(box.bottom, innerHeight) + 1;
    };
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
