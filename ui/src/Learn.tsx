import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { About } from "./about/About";
import { Temple } from "./about/Temple";
import { Course } from "./course/Course";
import { study } from "./host";
import { Lesson } from "./lesson/Lesson";
import { lessonNarration } from "./lesson/narration";
import { Choice } from "./parts/Choice";
import { go, PAGES, pageOf, turnTo } from "./shell/navigation";
import { Pages } from "./shell/Pages";
import { narrateWith } from "./speech/narrator";
import { t } from "./text";
import "./Learn.css";

const page = pageOf("learn");

function openExample(): void {
  study({ type: "link", text: "learn=recursive&puzzle=classic-3A-3C" });
  go("learn", "lesson");
}

export default function Learn(): JSX.Element {
  // It is never taken back, since a lesson may still be open after its page has gone.
  useLayoutEffect(() => void narrateWith("lesson", lessonNarration), []);
  const choice = (
    <Choice
      legend={t("learn-pages")}
      label={(page) => t("learn-page", { page })}
      options={PAGES.learn.filter((page) => page !== "present")}
      value={page.value === "present" ? "lesson" : page.value}
      onChange={(name) => turnTo("learn", name)}
    />
  );
  return (
    <Pages view="learn" choice={choice}>
      {page.value === "course" && <Course />}
      {(page.value === "lesson" || page.value === "present") && (
        <Lesson presenting={page.value === "present"} />
      )}
      {page.value === "temple" && <Temple />}
      {page.value === "about" && <About onOpenExample={openExample} />}
    </Pages>
  );
}
