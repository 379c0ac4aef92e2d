import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/lib/run.js";
import { VERSION } from "../scripts/lib/version.js";
import { appTest, eventually } from "./support/app.js";
import { coloursOnScreen, gameWindow, xdotool } from "./support/desktop.js";

/** Kept between runs, so that the command's dependencies are compiled once. */
const TARGET = join(ROOT, "target", "install");

function run(cwd, program, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: TARGET, CARGO_PROFILE_DEV_DEBUG: "false" };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** Installs the command in an empty folder, from what `prepare` names, and solves a puzzle there. */
function installTest(name, prepare) {
  test(name, (context) => {
    const away = mkdtempSync(join(tmpdir(), "hanoi-"));
    context.after(() => rmSync(away, { recursive: true }));
    const quickly = ["--debug", "--config", "profile.dev.package.hanoi-core.opt-level=0"];
    run(away, "cargo", "install", ...quickly, "--root", away, ...prepare(away));
    const solution = run(away, "./bin/hanoi", "solve", "--discs", "3", "--format", "short");
    assert.equal(solution.match(/[A-C]/g).join(""), "ACABCBACBABCAC");
  });
}

installTest("the command installs from a git URL", () => {
  // The files as they are now, committed or not. Cargo keeps a clone of each URL, so it is fixed.
  const repository = join(TARGET, "source.git");
  run(ROOT, "git", "init", "--bare", repository);
  const git = (...args) => run(ROOT, "git", "--git-dir", repository, "--work-tree", ROOT, ...args);
  git("add", "--all");
  const anyone = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgSign=false"];
  git(...anyone, "commit", "--allow-empty", "--no-verify", "--message", "Snapshot");
  return ["--locked", "--git", pathToFileURL(repository).href, "hanoi"];
});

installTest("the command installs from the packages that cargo makes", (away) => {
  const crates = ["hanoi-core", "hanoi"];
  const packages = crates.flatMap((name) => ["--package", name]);
  run(ROOT, "cargo", "package", "--allow-dirty", "--no-verify", ...packages);
  const [version] = run(ROOT, "cargo", "pkgid", "hanoi").match(/[^@#]+(?=\n)/);
  const [core, command] = crates.map((name) => `${name}-${version}`);
  for (const name of [core, command]) run(away, "tar", "-xf", `${TARGET}/package/${name}.crate`);
  return ["--path", command, "--config", `patch.crates-io.hanoi-core.path="${join(away, core)}"`];
});

const size = (app) => app.run(() => [innerWidth, innerHeight]);
const windowState = (app) =>
  join(app.env.XDG_CONFIG_HOME, "org.towerofhanoi.game", ".window-state.json");

appTest("the window is painted once the page has loaded", () =>
  eventually(coloursOnScreen, (colours) => colours > 200),
);

appTest("the window opens at the size at which it closed, every time", async (app) => {
  await app.resize(700, 520);
  for (let again = 0; again < 2; again++) {
    await app.quit();
    await app.launch();
    await eventually(() => size(app), [700, 520]);
  }
});

appTest("a window that closed maximised opens maximised", async (app) => {
  const [usualWidth] = await size(app);
  await app.driver.manage().window().maximize();
  const full = await eventually(
    () => size(app),
    ([width]) => width > usualWidth,
  );
  await app.quit();
  await app.launch();
  await eventually(() => size(app), full);
});

appTest("a torn record of the window's size gives the usual size", async (app) => {
  const usual = await size(app);
  await app.resize(700, 520);
  await app.quit();
  truncateSync(windowState(app), 20);
  await app.launch();
  await eventually(() => size(app), usual);
});

appTest("a size from a larger screen is cut down to this one", async (app) => {
  await app.quit();
  const { main } = JSON.parse(readFileSync(windowState(app), "utf8"));
  writeFileSync(windowState(app), JSON.stringify({ main: { ...main, width: 3000, height: 500 } }));
  await app.launch();
  const room = await app.run(() => screen.width);
  await eventually(
    () => size(app),
    ([width, height]) => width <= room && width > room - 20 && height === 500,
  );
});

appTest("the clock waits while the window is minimised", async (app) => {
  const game = await gameWindow();
  await app.keys("13");
  await app.run(() => {
    const { invoke, transformCallback } = __TAURI_INTERNALS__;
    const listener = transformCallback(({ message }) => (window.clock = message.view.board.clock));
    const intents = [{ shell: { type: "hide", hidden: false } }];
    return invoke("subscribe", { frames: `__CHANNEL__:${listener}`, intents });
  });
  const isRunning = () => app.run(() => clock.running);
  await eventually(isRunning, true);
  xdotool("windowminimize", game);
  await eventually(isRunning, false);
  xdotool("windowactivate", game);
  await eventually(isRunning, true);
});

appTest("About gives the version, and the licences of the app's own crates", async (app) => {
  await app.press("Learn");
  await app.press("About");
  await app.sees(".about", (text) => text?.includes(`version ${VERSION}.`));
  await (await app.find(".licences summary")).click();
  await app.sees(".licences", /SIL Open Font License.*• wry /s);
});

appTest("the window cannot be made too small to play in", async (app) => {
  run(ROOT, "xdotool", "getactivewindow", "windowsize", "100", "100");
  await eventually(() => size(app), [320, 360]);
});

appTest("the page may ask for either haptic, and for no other", async (app) => {
  const ask = (kind) =>
    app.run((kind) => __TAURI_INTERNALS__.invoke("haptic", { kind }).catch(String), kind);
  assert.equal(await ask("landing"), null);
  assert.equal(await ask("refusal"), null);
  assert.match(await ask("earthquake"), /unknown variant/);
});
