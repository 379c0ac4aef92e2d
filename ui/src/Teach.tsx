import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Checker } from "./checker/Checker";
import { Class } from "./classes/Class";
import { Classes } from "./classes/Classes";
import { classesNarration } from "./classes/news";
import { Setter } from "./classes/Setter";
import { Start } from "./classes/Start";
import { Collect } from "./collecting/Collect";
import { Discuss } from "./discussion/Discuss";
import type { AnswerOf } from "./host";
import { view } from "./host/game";
import { Choice } from "./parts/Choice";
import { useAnswer } from "./parts/useAnswer";
import { Lessons } from "./plans/Lessons";
import { Plan } from "./plans/Plan";
import { page, turnTo } from "./shell/navigation";
import { Pages } from "./shell/Pages";
import { focusView } from "./speech/focus";
import { narrateWith } from "./speech/narrator";
import { t } from "./text";
import "./cardPages.css";

const CHOICES = ["class", "checker"] as const;

/** Nothing here gives an answer away, so it may be on the projector. */
function Home({ classes }: { classes?: AnswerOf<"tables"> }): JSX.Element {
  // On the first visit its code arrives after the focus has gone looking for it.
  useLayoutEffect(focusView, []);
  const chosen = page.value === "checker" ? "checker" : "class";
  const choice = (
    <Choice
      legend={t("teach-pages")}
      label={(page) => t("teach-page", { page })}
      options={CHOICES}
      value={chosen}
      onChange={turnTo}
    />
  );
  return (
    <Pages view="teach" choice={choice}>
      {chosen === "checker" ? (
        <Checker />
      ) : (
        <div class="page class-page">
          <Lessons />
          {classes && <Classes {...classes} />}
        </div>
      )}
    </Pages>
  );
}

export function Teach(): JSX.Element | null {
  useLayoutEffect(() => narrateWith("classes", classesNarration), []);
  const { draft, subject, revisions } = view.value;
  const { answer, stale } = useAnswer({ classes: { type: "tables" } }, revisions.handIns);
  const current = answer?.tables.find(({ brief }) => brief.id === subject);
  if (draft) return <Setter {...draft} />;
  if (page.value === "plan") return <Plan lesson={subject === "recursion" ? subject : "pattern"} />;
  if (page.value === "collect") return <Collect summary={current} />;
  const Page = { start: Start, table: Class, discuss: Discuss }[page.value as string];
  if (Page && current)
    return <Page key={subject} {...current} canUndoDelete={!!answer?.canUndoDelete} />;
  // A class that has been deleted leads back to the others.
  return Page && stale ? null : <Home classes={answer} />;
}
