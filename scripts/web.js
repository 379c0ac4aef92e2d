import { tool } from "./lib/run.js";
import { setUp, TO_LINK } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

setUp(TO_LINK);
buildWeb();
if (!process.argv.includes("--build")) tool("vite", "preview", "ui", "--mode", "web");
