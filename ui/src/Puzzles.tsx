import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Checker } from "./checker/Checker";
import { Class } from "./classes/Class";
import { Choice } from "./parts/Choice";
import { Chapters } from "./puzzles/Chapters";
import { Editor } from "./puzzles/Editor";
import { pageOf, turnTo } from "./shell/navigation";
import { Pages } from "./shell/Pages";
import { focusView } from "./speech/focus";
import { t } from "./text";
import "./Puzzles.css";

const PAGES = { chapters: Chapters, editor: Editor, checker: Checker, class: Class };
const page = pageOf("puzzles");

export default function Puzzles(): JSX.Element {
  // On the first visit its code arrives after the focus has gone looking for it.
  useLayoutEffect(focusView, []);
  const Page = PAGES[page.value];
  const choice = (
    <Choice
      legend={t("puzzles-pages")}
      label={(page) => t("puzzles-page", { page })}
      options={["chapters", "editor", "checker", "class"]}
      value={page.value}
      onChange={(name) => turnTo("puzzles", name)}
    />
  );
  return (
    <Pages view="puzzles" choice={choice}>
      <Page />
    </Pages>
  );
}
