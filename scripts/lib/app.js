import { built, run, tool } from "./run.js";
import { buildWeb } from "./web.js";

/** The page, which the app's binary embeds. It holds the site too, to be saved for pupils. */
export function buildPage() {
  buildWeb();
  tool("vite", "build", "ui", "--logLevel", "warn");
}

/** @returns {string} The path of the binary. */
export function buildDebug() {
  buildPage();
  run("cargo", ["build", "--package", "hanoi-app"]);
  return built("debug", "hanoi-app");
}

/**
 * @param {string[]} options More options for `tauri build`.
 * @returns {string} The path of the binary.
 */
export function buildRelease(...options) {
  buildPage();
  tool("tauri", "build", ...options);
  return built("release", "hanoi-app");
}

/**
 * The command that runs Node on a private screen and session bus, with a window manager.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function onVirtualDesktop(args) {
  const screen = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
  const desktop = [
    "env",
    "GDK_BACKEND=x11",
    "dbus-run-session",
    "--",
    "sh",
    "-c",
    'openbox >/dev/null 2>&1 & exec "$@"',
    "sh",
  ];
  return ["xvfb-run", [...screen, ...desktop, process.execPath, ...args]];
}
