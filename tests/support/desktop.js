/** The virtual desktop around the app: real windows, and real key presses. */
import { execFileSync } from "node:child_process";
import { eventually } from "./app.js";

export function xdotool(...args) {
  return execFileSync("xdotool", args, { encoding: "utf8", stdio: "pipe" }).trim();
}

export function gameWindow() {
  return eventually(() => xdotool("search", "--onlyvisible", "--name", "^Tower of Hanoi$"));
}

/** Run in the page: keeps every key from the game, up to and including the next Shift. */
function ignoreKeysUntilShift() {
  window.ignoringKeys = true;
  const ignore = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.key !== "Shift") return;
    removeEventListener("keydown", ignore, true);
    window.ignoringKeys = false;
  };
  addEventListener("keydown", ignore, true);
}

/** Presses a button that opens the system's file dialog, and types a path into it. */
export async function chooseFile(app, button, path) {
  const game = await gameWindow();
  await eventually(() => app.count("main .actions:first-of-type [aria-disabled=true]"), 0);
  await app.press(button);
  await eventually(
    () => xdotool("getactivewindow"),
    (active) => active !== game,
  );
  // An Enter sent just as the dialog closes reaches the page, and would press whatever has the focus.
  await app.run(ignoreKeysUntilShift);
  xdotool("key", "ctrl+l", "ctrl+a");
  xdotool("type", path);
  // The dialog ignores Enter while it is still looking the path up.
  await eventually(
    () => xdotool("getactivewindow") === game || void xdotool("key", "Return"),
    true,
    30_000,
    500,
  );
  // Keys arrive in order, so once the page has had a Shift, no Enter is still on its way.
  await eventually(() => {
    xdotool("key", "Shift_L");
    return app.run(() => window.ignoringKeys);
  }, false);
}

/** How many colours the game's window has on the screen, which the page itself cannot tell. */
export async function coloursOnScreen() {
  const dump = execFileSync("xwd", ["-silent", "-id", await gameWindow()], { maxBuffer: Infinity });
  // Its pixels come last, after a header and a table of colours.
  const pixels = Uint8Array.from(dump.subarray(-2_000_000));
  return new Set(new Uint32Array(pixels.buffer)).size;
}
