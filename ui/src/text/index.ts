/** The messages that the app starts with. */
import app from "../../locales/en/app.ftl?raw";
import board from "../../locales/en/board.ftl?raw";
import chapters from "../../locales/en/chapters.ftl?raw";
import coach from "../../locales/en/coach.ftl?raw";
import codes from "../../locales/en/codes.ftl?raw";
import daily from "../../locales/en/daily.ftl?raw";
import data from "../../locales/en/data.ftl?raw";
import events from "../../locales/en/events.ftl?raw";
import help from "../../locales/en/help.ftl?raw";
import names from "../../locales/en/names.ftl?raw";
import play from "../../locales/en/play.ftl?raw";
import records from "../../locales/en/records.ftl?raw";
import result from "../../locales/en/result.ftl?raw";
import rules from "../../locales/en/rules.ftl?raw";
import settings from "../../locales/en/settings.ftl?raw";
import { load, type Part, type Translate } from "./bundle";

const FIRST = {
  app,
  board,
  chapters,
  coach,
  codes,
  daily,
  data,
  events,
  help,
  names,
  play,
  records,
  result,
  rules,
  settings,
};

export const t: Translate<keyof typeof FIRST> = load(FIRST);

/** The `t` of a view that is fetched later, which knows that view's messages as well. */
export function withMessages<Later extends Part>(
  sources: Record<Later, string>,
): Translate<Later | keyof typeof FIRST> {
  return load(sources);
}
