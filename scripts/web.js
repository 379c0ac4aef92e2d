import { tool } from "./lib/run.js";
import { setUp } from "./lib/setup.js";
import { buildWeb } from "./lib/web.js";

setUp([]);
buildWeb();
if (!process.argv.includes("--build")) tool("vite", "preview", "ui", "--mode", "web");
