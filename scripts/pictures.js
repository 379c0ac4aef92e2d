import { fail, run } from "./lib/run.js";
import { setUp, TO_PICTURE } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

if (process.platform !== "linux")
  fail("The pictures are taken on Linux, to look the same each time.");
setUp(TO_PICTURE);
buildWeb();
run(process.execPath, ["tests/pictures.js"]);
