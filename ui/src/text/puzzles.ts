import checker from "../../locales/en/checker.ftl?raw";
import classes from "../../locales/en/class.ftl?raw";
import puzzles from "../../locales/en/puzzles.ftl?raw";
import { withMessages } from ".";

export const t = withMessages({ puzzles, checker, class: classes });
