import { tool } from "./lib/run.js";
import { setUp, TO_LINK } from "./lib/setup.js";
import { buildWasm } from "./lib/web.js";

setUp(TO_LINK);
buildWasm();
tool("vite", "ui", "--mode", "web");
