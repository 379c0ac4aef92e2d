/** Programs for the workshop, and the ways to run them in the web build. */
import { readFileSync } from "node:fs";

export const model = (exercise) => readFileSync(`tests/programs/models/${exercise}.py`, "utf8");

export const student = (name) => readFileSync(`tests/programs/students/${name}`, "utf8");

const doing = (body) => `def tower(n, src, dst, via):\n    ${body.replaceAll("\n", "\n    ")}\n`;

/** Each with what is said of it. The last never leaves one line, so only the clock can end it. */
export const RUNAWAYS = [
  [
    doing("while True:\n    try:\n        n += 1\n    except:\n        pass"),
    /within 100,000 steps/,
  ],
  [doing("while True:\n    print('x' * 5000)"), /limit of 200,000 characters/],
  [doing("all = []\nwhile True:\n    all.append(bytearray(30_000_000))"), /limit of 256 MB/],
  [
    doing("file = open('big', 'wb')\nwhile True:\n    file.write(bytes(1_000_000))"),
    /No space left/,
  ],
  [doing("sum(range(10**15))"), /within 10 seconds/],
];

/** It reports, as its error, what it could reach of these ways out. `address` is the test's own. */
export const explorer = (address) => `
import js, urllib.request, pyodide.code, pyodide.http
ways = {
    "fetch": lambda: js.fetch("${address}"),
    "storage": lambda: js.indexedDB.open("tower-of-hanoi"),
    "page": lambda: js.postMessage("hello"),
    "commands": lambda: js.__TAURI_INTERNALS__,
    "script": lambda: pyodide.code.run_js("1"),
    "loader": lambda: __import__("pyodide_js"),
    "request": lambda: pyodide.http.open_url("${address}"),
    "urllib": lambda: urllib.request.urlopen("${address}"),
}
reached = []
for name, way in ways.items():
    try:
        way()
        reached.append(name)
    except Exception:
        pass
raise ValueError(f"reached {reached} of {len(ways)}")
`;

export async function openExercise({ page }, site, exercise) {
  await page.goto(`${site.url}?exercise=${exercise}`);
  await page.getByLabel("Your program").waitFor();
}

export async function write({ page }, code) {
  await page.getByRole("textbox", { name: "Your program" }).fill(code);
}

/** Gives the verdict, and what is said of it. */
export async function run(tab, code) {
  if (code !== undefined) await write(tab, code);
  await tab.page.keyboard.press("Control+Enter");
  const result = tab.page.locator("[data-verdict]");
  return [
    await result.getAttribute("data-verdict", { timeout: 90_000 }),
    await result.textContent(),
  ];
}

export function choose({ page }, contents) {
  const files = Object.entries(contents).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
  return page.getByLabel("Choose files").setInputFiles(files);
}

/** Each file's verdict and its row's text, once all have been marked. */
export async function marks({ page }) {
  await page.getByRole("button", { name: "Export CSV" }).waitFor({ timeout: 180_000 });
  const read = (rows) =>
    rows.map((row) => [row.dataset.file, `${row.dataset.verdict}: ${row.cells[1].textContent}`]);
  return Object.fromEntries(await page.locator("[data-file]").evaluateAll(read));
}

export async function openInWindow(app) {
  await app.press("Learn");
  await app.press("Workshop");
  await (await app.find(".bench-heading select")).sendKeys("3");
  await app.find(".cm-content");
}

/** It is pasted, since typing would indent each line again. */
export function writeInWindow(app, code) {
  return app.run((code) => {
    const [editor, clipboardData] = [document.querySelector(".cm-content"), new DataTransfer()];
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
    clipboardData.setData("text/plain", code);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, code);
}
