import checker from "../../locales/en/checker.ftl?raw";
import puzzles from "../../locales/en/puzzles.ftl?raw";
import { withMessages } from ".";

export const t = withMessages({ puzzles, checker });
