import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { view } from "./host/game";
import { Choice } from "./parts/Choice";
import { Chapters } from "./puzzles/Chapters";
import { Editor } from "./puzzles/Editor";
import { page, TABS, turnTo } from "./shell/navigation";
import { Pages } from "./shell/Pages";
import { focusView } from "./speech/focus";
import { t } from "./text";
import "./cardPages.css";

/** Climb is a view of its own, which its card leads to. */
const PAGES = TABS.puzzles.filter((name) => name !== "climb");

export default function Puzzles(): JSX.Element {
  // On the first visit its code arrives after the focus has gone looking for it.
  useLayoutEffect(focusView, []);
  const { editor } = view.value;
  const choice = (
    <Choice
      legend={t("puzzles-pages")}
      label={(page) => t("puzzles-page", { page })}
      options={PAGES}
      value={PAGES.find((name) => name === page.value) ?? "chapters"}
      onChange={turnTo}
    />
  );
  return (
    <Pages view="puzzles" choice={choice}>
      {page.value === "chapters" && <Chapters />}
      {editor && <Editor {...editor} />}
    </Pages>
  );
}
