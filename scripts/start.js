import { buildDebug } from "./lib/app.js";
import { fail, run } from "./lib/run.js";
import { setUp, TO_BUILD } from "./lib/setup.js";

if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  fail(`There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.
Run \`npm start\` from a desktop. \`npm test\` needs no display.`);
}
setUp(TO_BUILD);
run(buildDebug(), []);
