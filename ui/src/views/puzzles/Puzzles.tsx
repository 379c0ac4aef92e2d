import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { focusView } from "../../speech/focus";
import { t } from "../../text";
import { Class } from "../class/Class";
import { pageOf, turnTo } from "../navigation";
import { Choice } from "../parts/Choice";
import { Chapters } from "./Chapters";
import { Checker } from "./Checker";
import { Editor } from "./Editor";

const PAGES = { chapters: Chapters, editor: Editor, checker: Checker, class: Class };
const page = pageOf("puzzles");

export default function Puzzles(): JSX.Element {
  // On the first visit its code arrives after the focus has gone looking for it.
  useLayoutEffect(focusView, []);
  const Page = PAGES[page.value];
  return (
    <main class="puzzles">
      <div class="pages">
        <h2 class="unseen" tabIndex={-1}>
          {t("app-view", { name: "puzzles" })}
        </h2>
        <Choice
          legend={t("puzzles-pages")}
          label={(page) => t("puzzles-page", { page })}
          options={["chapters", "editor", "checker", "class"]}
          value={page.value}
          onChange={(name) => turnTo("puzzles", name)}
        />
      </div>
      <Page />
    </main>
  );
}
