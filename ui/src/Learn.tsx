import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { About } from "./about/About";
import { Temple } from "./about/Temple";
import { Course } from "./course/Course";
import { view } from "./host/game";
import { Lesson } from "./lesson/Lesson";
import { lessonNarration } from "./lesson/narration";
import { Choice } from "./parts/Choice";
import { lazy } from "./shell/lazy";
import { openLink, page, TABS, turnTo } from "./shell/navigation";
import { Pages } from "./shell/Pages";
import { AsPage } from "./shell/StandIn";
import { narrateWith } from "./speech/narrator";
import { t } from "./text";
import "./Learn.css";

const Workshop = lazy(() => import("./Classroom"), AsPage);

const CHOICES = TABS.learn.filter((name) => name !== "present");

const openExample = (): void => openLink("learn=recursive&puzzle=classic-3A-3C");

export default function Learn(): JSX.Element {
  useLayoutEffect(() => narrateWith("lesson", lessonNarration), []);
  const { mode } = view.value;
  const choice = (
    <Choice
      legend={t("learn-pages")}
      label={(page) => t("learn-page", { page })}
      options={CHOICES}
      value={CHOICES.find((name) => name === page.value) ?? "lesson"}
      onChange={turnTo}
    />
  );
  return (
    <Pages view="learn" choice={choice}>
      {mode.type === "course" && <Course {...mode} />}
      {mode.type === "lesson" && <Lesson lesson={mode} presenting={page.value === "present"} />}
      {page.value === "workshop" && <Workshop />}
      {page.value === "temple" && <Temple />}
      {page.value === "about" && <About onOpenExample={openExample} />}
    </Pages>
  );
}
