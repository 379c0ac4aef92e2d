/** The server behind `npm run dev`, on a copy of the page's source that is edited as it runs. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { ROOT } from "../scripts/lib/run.js";
import { eventually } from "./support/app.js";
import { withPhone } from "./support/browser.js";

const READ_BY_VITE = [
  ...["ui", "scripts", "licences", "LICENSE", "src-tauri/tauri.conf.json"],
  ...["Cargo.toml", "package.json", "tsconfig.json"],
];

async function serveCopy(context) {
  const copy = mkdtempSync(join(tmpdir(), "hanoi-"));
  for (const path of READ_BY_VITE) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  // Linked one by one, so that the copy has caches of its own.
  mkdirSync(join(copy, "node_modules"));
  for (const name of readdirSync(join(ROOT, "node_modules")).filter((name) => name[0] !== "."))
    symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name));

  const port = await findFreePort("127.0.0.1");
  const options = ["--mode", "web", "--host", "127.0.0.1", "--port", port, "--logLevel", "error"];
  const vite = join(ROOT, "node_modules/.bin/vite");
  const server = spawn(vite, ["ui", ...options], { cwd: copy, stdio: ["ignore", 1, 2] });
  const closed = once(server, "close");
  context.after(async () => {
    server.kill();
    await closed;
    rmSync(copy, { recursive: true });
  });
  const url = `http://127.0.0.1:${port}/`;
  await eventually(() => fetch(url), Boolean, 90_000);
  return { url, ui: join(copy, "ui") };
}

test("the page follows edits to its source, styles and messages", async (context) => {
  const { url, ui } = await serveCopy(context);
  await withPhone(async (tab) => {
    const { page } = tab;
    await page.goto(url);
    await tab.tap("AC");
    await tab.saves("begin AC");

    writeFileSync(join(ui, "src/edited.css"), "body { order: 1 }");
    appendFileSync(join(ui, "src/main.tsx"), 'import "./edited.css";');
    const order = () => page.evaluate(() => getComputedStyle(document.body).order);
    await eventually(order, "1");
    await tab.shows("CAA");

    writeFileSync(join(ui, "src/edited.css"), "body { order: 2 }");
    await eventually(order, "2");

    const english = readdirSync(join(ui, "locales/en")).map((name) => join(ui, "locales/en", name));
    const file = english.find((path) => /^app-title =/m.test(readFileSync(path, "utf8")));
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(/^app-title =.*/m, "app-title = Edited"),
    );
    await eventually(() => page.title(), "Edited", 90_000);
    await tab.shows("CAA");

    assert.equal((await fetch(`${url}sw.js`)).status, 404);
  });
});
