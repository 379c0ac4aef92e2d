/** The virtual desktop around the app: real windows, and real key presses. */
import { execFileSync } from "node:child_process";
import { eventually } from "./app.js";

export function xdotool(...args) {
  return execFileSync("xdotool", args, { encoding: "utf8", stdio: "pipe" }).trim();
}

export function gameWindow() {
  return eventually(() => xdotool("search", "--onlyvisible", "--name", "^Tower of Hanoi$"));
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
  xdotool("key", "ctrl+l", "ctrl+a");
  xdotool("type", path);
  // The dialog ignores Enter while it is still looking the path up.
  await eventually(
    () => xdotool("getactivewindow") === game || void xdotool("key", "Return"),
    true,
    30_000,
    500,
  );
}
