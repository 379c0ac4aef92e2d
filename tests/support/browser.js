/** The web build in real Chromium, served from a folder that is not the root. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { CHROMIUMS } from "../../scripts/lib/setup.js";
import { drawnPosition, eventually } from "./app.js";
import { reach } from "./more.js";

const BASE = "/class/7b/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const firstOnPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const executablePath = firstOnPath(...CHROMIUMS);

/**
 * Run in the page. A first visit's typeface comes last and moves the controls a little, and Firefox
 * reports an error if the page is left while it is on its way.
 */
export const hasTypeface = () =>
  document.fonts.status === "loaded" &&
  [...document.fonts].some((face) => face.status === "loaded");

/**
 * `site.served` lists each file sent, and when.
 * `site.edit` may change a file on its way out, as a new release would.
 * `site.headers` go with every file.
 * `site.answer` may deal with a request itself, as an odd host would, and then returns true.
 * A request whose address matches `site.unreachable` is cut off, as on a bad connection.
 */
export async function serve() {
  const site = { edit: (_name, content) => content, served: [] };
  const server = createServer((request, response) => {
    if (site.unreachable?.test(request.url)) return response.destroy();
    if (site.answer?.(request, response)) return;
    const name = request.url.slice(BASE.length).split("?")[0] || "index.html";
    const path = join("target/web", name);
    if (!request.url.startsWith(BASE) || !existsSync(path)) {
      return response.writeHead(404, { "content-type": TYPES[".html"] }).end("Not found");
    }
    site.served.push({ name, at: Date.now() });
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      ...site.headers,
    });
    response.end(site.edit(name, readFileSync(path)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export class Tab {
  constructor(page, devtools) {
    Object.assign(this, { page, devtools });
  }

  async centre(peg) {
    const { x, y, width, height } = await this.page.locator(`[data-peg=${peg}]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A real touch event, with a finger on each of these pegs. */
  async touch(type, ...pegs) {
    const touchPoints = await Promise.all(
      pegs.map(async (peg, id) => ({ id, ...(await this.centre(peg)) })),
    );
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(pegs) {
    for (const peg of pegs.replaceAll(" ", "")) await this.page.tap(`[data-peg=${peg}]`);
  }

  async press(name) {
    await reach(this.page, name, "tap");
    // The game turns the page, and keys that come before that are not the board's.
    if (name === "Play") await this.sees("nav [aria-current]", name);
  }

  /** The header's button knows, even where it gives way to More. */
  isMuted() {
    return this.page.locator("[title=Mute][aria-pressed=true]").waitFor({ state: "attached" });
  }

  /** Waits for the result of a game that the player has finished. */
  wins(moves) {
    return this.sees(".result .summary", new RegExp(`^Solved in ${moves} moves,`));
  }

  shows(position) {
    return eventually(() => this.page.evaluate(drawnPosition), position);
  }

  sees(selector, expected) {
    return eventually(
      () => this.page.locator(selector).first().textContent({ timeout: 500 }),
      expected,
    );
  }

  focusIs(expected) {
    const name = () => document.activeElement.ariaLabel ?? document.activeElement.textContent;
    return eventually(() => this.page.evaluate(name), expected);
  }

  async passesAxe() {
    await this.page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      await eventually(() => this.page.evaluate(() => document.getAnimations().length), 0);
      const { violations } = await this.page.evaluate(() => axe.run());
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      assert.deepEqual(faults, []);
    }
  }

  /** Reads a stored file, or with `content` writes it. */
  stored(name, content) {
    return this.page.evaluate(
      ([name, content]) =>
        new Promise((resolve) => {
          indexedDB.open("tower-of-hanoi").onsuccess = ({ target: { result } }) => {
            const files = result.transaction("files", "readwrite").objectStore("files");
            const request = content ? files.put(content, name) : files.get(name);
            request.transaction.oncomplete = () => resolve(request.result);
          };
        }),
      [name, content],
    );
  }

  /** Waits until the stored game has this journal. */
  saves(journal) {
    const read = async () => JSON.parse(await this.stored("game.json")).play.current.journal;
    return eventually(read, journal);
  }

  /** Every tab of a headless browser stays in view, so leaving and returning are acted out. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Holds a key down for so many presses, all but the first of them repeats. */
  async holdKey(key, presses) {
    for (let press = 0; press < presses; press++) await this.page.keyboard.down(key);
    await this.page.keyboard.up(key);
  }
}

export async function withPhone(body, { args, ...options } = {}) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath, args });
  try {
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      ...options,
    });
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().message));
    // The browser's own complaints, such as of a ResizeObserver, are no exceptions, so not in that.
    await context.exposeFunction("reportComplaint", (message) => errors.push(message));
    await context.addInitScript(() =>
      addEventListener("error", ({ error, message }) => error || reportComplaint(message)),
    );
    const open = async () => {
      const page = await context.newPage();
      await page.goto(site.url);
      await page.waitForSelector("[data-disc]");
      await page.waitForFunction(hasTypeface);
      return new Tab(page, await context.newCDPSession(page));
    };
    await body(await open(), { open, site, context, errors });
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    site.close();
  }
}

export function webTest(name, body, options) {
  test(name, () => withPhone(body, options));
}
