import { buildRelease } from "./lib/app.js";
import { setUp, TO_BUILD } from "./lib/setup.js";

setUp(TO_BUILD);
buildRelease();
