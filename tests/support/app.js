/**
 * The real app in a real window, driven through WebKitWebDriver. With no GPU the app turns WebKit's
 * compositor off, and the driver's screenshots then hang: read the screen as desktop.js does.
 */
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const THREE_DISCS = "13 12 32 13 21 23 13".replaceAll(" ", "");
/** The same in nine moves: a wrong opening, and later disc 1 twice running. */
export const SLIPPED = "12 23 12 32 13 23 31 23 13".replaceAll(" ", "");

/** Polls until `read` gives the expected value, or one that matches a pattern or passes a check. */
export async function eventually(read, expected = Boolean, patienceMs = 30_000, everyMs = 25) {
  const passes = (value) => {
    if (expected instanceof RegExp) return expected.test(value);
    return typeof expected === "function" ? expected(value) : isDeepStrictEqual(value, expected);
  };
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await (async () => read())().catch((error) => error);
    if (!(value instanceof Error) && passes(value)) return value;
    if (Date.now() > deadline) {
      if (value instanceof Error) throw value;
      assert.fail(`Waited for ${expected}, but ${read} gave ${JSON.stringify(value)}`);
    }
    await pause(everyMs);
  }
}

/** Run in the page: the peg that each disc is drawn on, smallest first, in lower case if lifted. */
export function drawnPosition() {
  const box = (element) => element.getBoundingClientRect();
  const centre = (element) => box(element).x + box(element).width / 2;
  const pegs = [...document.querySelectorAll("[data-peg]")];
  const letter = (disc) => {
    const peg = pegs.find((peg) => Math.abs(centre(peg) - centre(disc)) < 2);
    if (!peg || disc.getAnimations().length > 0) return "?";
    const lifted = box(disc).bottom <= box(peg.querySelector(".rod")).top;
    return lifted ? peg.dataset.peg.toLowerCase() : peg.dataset.peg;
  };
  return [...document.querySelectorAll("[data-disc]")].map(letter).join("");
}

/** Run in the page: whether a click here and now would be ignored, as the second of a double tap. */
export function isSecondTap(control) {
  if (!("lastClick" in window)) {
    window.lastClick = undefined;
    addEventListener("click", (event) => (window.lastClick = event), { capture: true });
  }
  if (!lastClick || control.contains(lastClick.target)) return false;
  const { x, y, width, height } = control.getBoundingClientRect();
  const distance = Math.hypot(x + width / 2 - lastClick.x, y + height / 2 - lastClick.y);
  return distance < 30 && performance.now() - lastClick.timeStamp < 400;
}

export class App {
  home = mkdtempSync(join(tmpdir(), "hanoi-"));
  data = join(this.home, "org.towerofhanoi.game");

  constructor(binary = process.env.HANOI_APP, env = {}) {
    this.binary = binary;
    this.env = {
      ...process.env,
      XDG_DATA_HOME: this.home,
      XDG_CACHE_HOME: this.home,
      XDG_CONFIG_HOME: join(this.home, "config"),
      ...env,
    };
  }

  /** WebKit takes the name of the system's locale, which must exist. So the plain one is given it. */
  setLocale(name) {
    symlinkSync("/usr/lib/locale/C.utf8", join(this.home, name));
    Object.assign(this.env, { LOCPATH: this.home, LC_ALL: name });
  }

  /** With an address, it is WebKitGTK's own browser that is started, at that address. */
  async launch(address) {
    const port = await findFreePort("127.0.0.1");
    this.url = `http://127.0.0.1:${port}`;
    this.server = spawn("WebKitWebDriver", [`--port=${port}`], {
      // A file dialog opens in the working folder, and must not save into the project.
      cwd: this.home,
      detached: true,
      stdio: "ignore",
      env: { ...this.env, TAURI_WEBVIEW_AUTOMATION: "true" },
    });
    await eventually(() => fetch(`${this.url}/status`));
    this.launchedAt = Date.now();
    const app = { browserName: "wry", "webkitgtk:browserOptions": { binary: this.binary } };
    this.driver = await new Builder()
      .usingServer(this.url)
      .withCapabilities(address ? { browserName: "MiniBrowser" } : app)
      .build();
    return this.visit(address);
  }

  /** Waits until the page at this address, or else the one that is loading, can be played. */
  async visit(address) {
    if (address) await this.driver.get(address);
    const settled = () =>
      ["playable", "error"].some((mark) => performance.getEntriesByName(mark).length > 0);
    await eventually(() => this.run(settled));
    await this.assertNoErrors();
    return this;
  }

  /** The page marks its own errors, because the driver attaches too late to hear the first. */
  async assertNoErrors() {
    const errors = () => performance.getEntriesByName("error").map(({ detail }) => detail);
    assert.deepEqual(await this.run(errors), []);
  }

  /** The live processes of this launch. */
  processes(name = ".") {
    const options = ["--pgroup", String(this.server.pid), "--runstates", "RSDT", name];
    return spawnSync("pgrep", options, { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
  }

  /** Ends the app as a crash would, with no chance to tidy up. */
  async kill() {
    if (!this.server) return;
    process.kill(-this.server.pid, "SIGKILL");
    await eventually(() => this.processes(), []);
    this.server = undefined;
  }

  /** Closes the window, as a player would. */
  async quit() {
    await this.assertNoErrors();
    const [pid] = this.processes("hanoi-app");
    spawnSync("xdotool", [
      "search",
      "--onlyvisible",
      "--all",
      "--pid",
      pid,
      "--name",
      "Tower of Hanoi",
      "windowactivate",
      "--sync",
    ]);
    spawnSync("xdotool", ["key", "alt+F4"]);
    // WebKit's processes outlive the app by a moment, in which they write out `localStorage`.
    await eventually(() => this.processes(), [String(this.server.pid)]);
    await this.kill();
  }

  async relaunch() {
    await this.assertNoErrors();
    await this.kill();
    await this.launch();
  }

  async dispose() {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Starts it again, so that a limit on the size of its files makes writes fail as on a full disk. */
  async withSizeLimit() {
    const launcher = join(this.home, "launcher");
    writeFileSync(launcher, `#!/bin/sh\ntrap '' XFSZ\nexec "${this.binary}"\n`, { mode: 0o755 });
    this.binary = launcher;
    await this.relaunch();
    const [pid] = this.processes("hanoi-app");
    return (bytes) => execFileSync("prlimit", ["--pid", pid, `--fsize=${bytes}:`]);
  }

  stored(file) {
    return JSON.parse(readFileSync(join(this.data, file), "utf8"));
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Sets the scene by talking to the game directly. */
  dispatch(...intents) {
    return this.run((intents) => __TAURI_INTERNALS__.invoke("dispatch", { intents }), intents);
  }

  find(selector) {
    return eventually(() => this.driver.findElement(By.css(selector)));
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent, selector);
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  /** Waits for an element's text. */
  sees(selector, expected) {
    return eventually(() => this.text(selector), expected);
  }

  says(expected) {
    return this.sees(".message", expected);
  }

  /** Waits for the result of a game that the player has finished. */
  wins(moves) {
    return this.sees(".result .summary", new RegExp(`^Solved in ${moves} moves,`));
  }

  moves(expected) {
    return this.sees("[data-stat=moves]", String(expected));
  }

  /** Clicks the button or the option with this name, once nothing is in motion around it. */
  async press(name) {
    const find = (name) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      if (scope.getAnimations().some(({ effect }) => effect.target === scope)) return null;
      const control = [...scope.querySelectorAll("button, label")].find((each) =>
        [each.textContent, each.ariaLabel, each.querySelector("b")?.textContent.trim()].includes(
          name,
        ),
      );
      // The driver would scroll it only as far as the edge, where a footer may cover it.
      if (control?.closest(":has(~ .footer)")) control.scrollIntoView({ block: "center" });
      return control;
    };
    const control = await eventually(() => this.run(find, name));
    await eventually(() => this.run(isSecondTap, control), false);
    await control.click();
    // The game turns the page, and keys that come before that are not the board's.
    if (name === "Play") await eventually(() => this.text("nav [aria-current]"), name);
  }

  keys(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async tap(pegs) {
    for (const peg of pegs.replaceAll(" ", ""))
      await (await this.find(`[data-peg=${peg}]`)).click();
  }

  /** Starts a drag from one peg to an element, and leaves the button down. */
  async hold(peg, selector) {
    const [from, to] = [await this.find(`[data-peg=${peg}]`), await this.find(selector)];
    await this.driver
      .actions()
      .move({ origin: from, duration: 0 })
      .press()
      .move({ origin: from, x: 15, duration: 0 })
      .move({ origin: to, duration: 0 })
      .perform();
  }

  release() {
    return this.driver.actions().release().perform();
  }

  async drag(from, to) {
    await this.hold(from, `[data-peg=${to}]`);
    await this.release();
  }

  shows(position) {
    return eventually(() => this.run(drawnPosition), position);
  }

  async resize(width, height) {
    const [innerWidth, innerHeight] = await this.run(() => [innerWidth, innerHeight]);
    const frame = await this.driver.manage().window().getRect();
    await this.driver
      .manage()
      .window()
      .setRect({
        width: frame.width + width - innerWidth,
        height: frame.height + height - innerHeight,
      });
    await eventually(() => this.run(() => [innerWidth, innerHeight]), [width, height]);
  }
}

/** A test with a freshly installed app of its own, whose page must throw no error. */
export function appTest(name, body, env) {
  test(name, async (context) => {
    const app = new App(undefined, env);
    context.after(() => app.dispose());
    await body(await app.launch(), context);
    if (app.server) await app.assertNoErrors();
  });
}
