import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { RulesButton } from "../board/RulesButton";
import type { LessonView } from "../host";
import { Button } from "../parts/Button";
import { layout } from "../shell/appearance";
import { currentDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import { DiscPicker, MethodPicker, PresentButton, Scrubber } from "./Controls";
import { MoveCount } from "./Count";
import { LessonBoard } from "./LessonBoard";
import { OptionsSheet } from "./Options";
import { PresentedPanel, TabbedPanel, WholePanel } from "./Panel";
import { blank, tabbed, takeKeysAndScreen } from "./present";
import { Predict, Transport } from "./Transport";
import "./Lesson.css";

type Props = { lesson: LessonView };

function Bar({ lesson }: Props): JSX.Element {
  const wide = layout.value === "wide";
  return (
    <div class="lesson-bar toolbar">
      {!wide && (lesson.methods.length < 2 ? <RulesButton /> : <MethodPicker lesson={lesson} />)}
      <DiscPicker lesson={lesson} />
      {wide && <PresentButton />}
      <MoveCount lesson={lesson} />
    </div>
  );
}

function WideControls({ lesson }: Props): JSX.Element {
  return (
    <>
      <Transport lesson={lesson}>
        <Scrubber lesson={lesson} />
        <Predict lesson={lesson} />
      </Transport>
      <WholePanel lesson={lesson} />
    </>
  );
}

function NarrowControls({ lesson }: Props): JSX.Element {
  const more = (): void => openDialog("lesson");
  return (
    <>
      <TabbedPanel lesson={lesson} />
      <Transport lesson={lesson}>
        <Predict lesson={lesson} />
        <Button look="icon" icon={Ellipsis} label={t("lesson-options")} onPress={more} />
      </Transport>
    </>
  );
}

function Presented({ lesson }: Props): JSX.Element {
  useLayoutEffect(takeKeysAndScreen, []);
  return (
    <>
      <Transport lesson={lesson}>
        <Scrubber lesson={lesson} />
        <MoveCount lesson={lesson} />
      </Transport>
      <PresentedPanel lesson={lesson} />
      {blank.value && <div class="blank" />}
    </>
  );
}

export function Lesson({ lesson, presenting }: Props & { presenting: boolean }): JSX.Element {
  const Around = presenting ? Presented : layout.value === "wide" ? WideControls : NarrowControls;
  return (
    <div
      class={presenting ? "lesson presenting" : "lesson"}
      data-tabbed={tabbed.value || undefined}
    >
      {!presenting && <Bar lesson={lesson} />}
      <LessonBoard lesson={lesson} />
      <Around lesson={lesson} />
      {currentDialog.value === "lesson" && <OptionsSheet lesson={lesson} />}
    </div>
  );
}
