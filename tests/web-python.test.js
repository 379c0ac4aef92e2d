/** Real Python, on right, wrong and hostile programs: one at a time, and a class of them. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";
import {
  choose,
  explorer,
  marks,
  model,
  openExercise,
  RUNAWAYS,
  run,
  student,
  write,
} from "./support/workshop.js";

const RIGHT = model("tower");

function expectRows(rows, expected) {
  assert.deepEqual(Object.keys(rows).sort(), Object.keys(expected).sort());
  for (const [name, pattern] of Object.entries(expected)) assert.match(rows[name], pattern, name);
}

webTest("each model solution passes, and a near miss does not", async (tab, { site }) => {
  await openExercise(tab, site, "tower");
  const halved = model("reve").replace(/parked = min.*/, "parked = n // 2");
  const towerOnly = `${RIGHT}\ndef gather(pegs, dst):\n    if pegs[0] != dst:\n        tower(len(pegs), pegs[0], dst, min(set("ABC") - {pegs[0], dst}))`;
  for (const [exercise, wrong, why] of [
    ["adjacent", RIGHT, /1 disc\. Line 5 moves from A to C, which the rules do not allow/],
    ["cyclic", model("adjacent"), /2 discs\. Line 5 moves from C to B/],
    ["loop", RIGHT, /Line 4 calls a function that is still running/],
    ["gather", towerOnly, /2 discs\./],
    [
      "reve",
      halved,
      /9 discs\. Its moves are legal, but there are 49 of them, and the fewest is 41/,
    ],
  ]) {
    await tab.page.getByRole("combobox", { name: "Exercise" }).selectOption(exercise);
    await tab.page.waitForURL(new RegExp(exercise));
    assert.match((await run(tab, wrong)).join(), new RegExp(`^failed,.*${why.source}`));
    assert.match((await run(tab, model(exercise))).join(), /^passed/, exercise);
  }
});

webTest("a runaway ends at a limit or at Stop, and nothing gets out", async (tab, { site }) => {
  const { page } = tab;
  await openExercise(tab, site, "tower");
  for (const [code, why] of RUNAWAYS) assert.match((await run(tab, code))[1], why);

  await tab.press("Run");
  await eventually(() => page.locator("[data-verdict]").count(), 0);
  await tab.press("Stop");
  await tab.sees(".run-outcome", "Stopped.");
  const address = `${site.url}icon-512.png`;
  assert.match((await run(tab, explorer(address)))[1], /reached \[\] of 8/);

  // Python is kept from its worker's globals, but the worker must hold even if it were not.
  const spare = await eventually(() =>
    page.workers().findLast((each) => each.url().startsWith("blob:")),
  );
  site.served.length = 0;
  const reached = await spare.evaluate(async (address) => {
    const ways = {
      fetch: () => WorkerGlobalScope.prototype.fetch.call(self, address),
      script: () => WorkerGlobalScope.prototype.importScripts.call(self, address),
      module: () => import(address),
      database: () => indexedDB.open("tower-of-hanoi"),
      cache: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
    };
    const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return [origin, ...Object.keys(ways).filter((_, at) => tries[at].status === "fulfilled")];
  }, address);
  assert.deepEqual([reached, site.served], [["null"], []]);
  assert.equal((await run(tab, RIGHT))[0], "passed");
});

const STUDENTS = {
  "no-base-case.py": /^failed.*never stops.*base case is missing/,
  "first-call-wrong.py": /^failed.*2 discs\. Line 5 puts disc 2 on disc 1\..*first recursive call/,
  "move-first.py": /^failed.*2 discs\. Line 4 moves disc 2 from under disc 1/,
  "second-call-missing.py":
    /^failed.*2 discs\. It ends with disc 1 on B.*second recursive call is missing/,
  "pegs-written-in.py": /^failed.*tower\(1, "A", "B", "C"\).*Use the arguments/,
  "seven-moves-written-out.py": /^failed.*same moves for any number of discs/,
  "misspelt-name.py": /^failed.*at line 5\. NameError: name 'scr' is not defined/,
  "missing-colon.py": /^failed: Python stops at line 1\. SyntaxError: expected ':'/,
  "endless-loop.py": /^failed.*did not finish.*at line [23]/,
  "goes-the-long-way.py": /^failed.*1 disc\..*there are 2 of them, and the fewest is 1/,
  "right.py": /^passed/,
  "right-with-a-main.py": /^passed/,
  "right-with-its-own-move.py": /^passed/,
};

webTest(
  "a class is marked, and a row opens without touching the teacher's code",
  async (tab, { site }) => {
    const { page } = tab;
    await openExercise(tab, site, "tower");
    await write(tab, "# mine");
    await tab.press("Teach");
    await page.getByLabel("Checker").tap();
    await page.getByLabel("List of moves").waitFor();
    const others = {
      "0 spoiler.py": ["import builtins, json\nbuiltins.eval = json.loads = None", /^failed/],
      "asks.py": [
        `import dataclasses\n@dataclasses.dataclass\nclass Peg:\n    name: "str"\n${RIGHT}\ndef main():\n    tower(n, "A", "C", "B")\nn = int(input())\nprint(2**n)\nmain()`,
        /^passed/,
      ],
      "two pegs.py": [
        `import time\ndef move(a, b):\n    time.sleep(1)\n    input("Enter")\n${RIGHT.replace("move(n, ", "move(")}`,
        /^passed/,
      ],
      "prints.py": [
        RIGHT.replace("move(n, src, dst)", 'print("Disk", n, "goes", src, "->", dst)'),
        /^passed/,
      ],
      "windows.py": [
        Buffer.from(`\ufeff# é\r\n${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"),
        /^passed/,
      ],
      "other name.py": [
        RIGHT.replaceAll("tower", "hanoi"),
        /^failed.*cannot make the call.*'tower' is not defined/,
      ],
      "=essay.docx": ["PK", /^unreadable.*not a \.py file/],
      "long.py": ["#".repeat(20_001), /^unreadable.*20,000/],
    };
    const pick = (at) =>
      Object.fromEntries(Object.entries(others).map(([name, both]) => [name, both[at]]));
    await choose(tab, {
      ...Object.fromEntries(Object.keys(STUDENTS).map((name) => [name, student(name)])),
      ...pick(0),
    });
    await tab.sees(".class-table h3", /^Marked: \d+ of 21\.$/);
    expectRows(await marks(tab), { ...STUDENTS, ...pick(1) });
    await tab.sees("[aria-live=polite]", "21 files: 7 passed, 12 failed, 2 unreadable.");
    assert.equal(
      await page.locator(".class-table").evaluate((card) => card.scrollWidth - card.clientWidth),
      0,
    );
    await tab.passesAxe();

    const [download] = await Promise.all([page.waitForEvent("download"), tab.press("Export CSV")]);
    const sheet = readFileSync(await download.path(), "utf8");
    assert.match(
      sheet,
      /^\ufefffile,verdict,.*\n'=essay.docx,unreadable,.*\nfirst-call-wrong.py,failed,2,5,/s,
    );

    await tab.press("move-first.py");
    await tab.sees("[data-lit=fault]", "    move(n, src, dst)");
    assert.equal((await run(tab, RIGHT))[0], "passed");
    await tab.press("Back to the class");
    await tab.focusIs("move-first.py");
    await tab.sees("[data-file='move-first.py']", /from under/);
    await tab.press("Learn");
    await tab.sees(".cm-content", "# mine");
    await tab.sees(".bench-heading :checked", "3 · Move a tower");
  },
  { viewport: { width: 320, height: 568 } },
);

webTest(
  "an LMS's zip is marked by the teacher's own call, or as scripts",
  async (tab, { site }) => {
    const { page } = tab;
    const hanoi = (say) =>
      `def hanoi(n, a, b, c):\n    if n:\n        hanoi(n - 1, a, c, b)\n        ${say}\n        hanoi(n - 1, b, a, c)\n`;
    const zip = (files) =>
      zipSync(
        Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      );
    await page.goto(`${site.url}?page=checker`);
    await choose(tab, {
      "class.zip": zip({
        "Zoë_1/a.py": `${hanoi('print(f"Bewege Scheibe {n} von {a} nach {c}")')}hanoi(int(input("Wie viele? ")), "A", "B", "C")\ninput()`,
        "Bo_2/a.py": `import sys\n${hanoi("print(n, a, c)")}if __name__ == "__main__":\n    hanoi(int(sys.stdin.read()), 1, 3, 2)`,
        "__MACOSX/Bo_2/._a.py": "",
      }),
    });
    await marks(tab);
    const way = page.getByRole("combobox", { name: "Exercise" });
    await way.selectOption("call");
    await tab.sees(".class-table h3", /^2 files: 2 passed/);
    await page.getByRole("textbox", { name: "Call" }).fill('hanoi(n, "A", "C", "B")');
    await tab.press("Mark again");
    await tab.sees(".class-table h3", /^2 files: 0 passed/);
    await way.selectOption("script");
    await tab.sees(".class-table h3", /^2 files: 1 passed/);
    expectRows(await marks(tab), {
      "Zoë_1/a.py": /^passed/,
      "Bo_2/a.py": /^failed.*Spare and goal are swapped/,
    });

    await choose(tab, { "lists.zip": zip({ "a.txt": "AB AC BC" }) });
    await tab.sees(".class-table h3", /^1 file: 1 optimal/);
    for (const [content, why] of [
      [
        zipSync({ "a.py": new Uint8Array(51 << 20) }, { level: 1 }),
        /more than the limit of 1,000 files or 50 MB/,
      ],
      [zip({ "a.py": RIGHT }).slice(0, 60), /is damaged/],
      [zip({ ".hidden": "" }), /no files/],
    ]) {
      await choose(tab, { "bad.zip": content });
      await tab.sees(".checker .refusal", why);
    }
  },
);
