import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { RulesButton } from "../board/RulesButton";
import { Speed } from "../board/Speed";
import { TypedMove } from "../board/TypedMove";
import type { LessonView } from "../host";
import { Button } from "../parts/Button";
import { CopyQuery } from "../parts/Copy";
import { Refusal } from "../parts/Refusal";
import { Select } from "../parts/Select";
import { layout } from "../shell/appearance";
import { Dialog } from "../shell/Dialog";
import { currentDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import {
  CodeOptions,
  DiscPicker,
  GoTo,
  MethodPicker,
  PresentButton,
  Scrubber,
  Seek,
  Stepping,
} from "./Controls";
import { MoveCount } from "./Count";
import { LessonBoard } from "./LessonBoard";
import { PresentedPanel, TabbedPanel, WholePanel } from "./Panel";
import { takeKeysAndScreen } from "./present";
import { Predict, Transport } from "./Transport";
import "./Lesson.css";

type Props = { lesson: LessonView };

/** All that a small screen has no room for. */
function Options({ lesson }: Props): JSX.Element {
  return (
    <Dialog title={t("lesson-options")} class="sheet lesson-options">
      <GoTo />
      <Refusal />
      <Seek lesson={lesson} />
      <CodeOptions lesson={lesson} />
      <Stepping lesson={lesson} />
      <Speed />
      <TypedMove />
      <div class="row">
        <RulesButton />
        <PresentButton />
        <CopyQuery query={lesson.link} />
      </div>
    </Dialog>
  );
}

function Bar({ lesson }: Props): JSX.Element {
  const wide = layout.value === "wide";
  return (
    <div class="lesson-bar toolbar">
      {wide || lesson.methods.length < 2 ? (
        <RulesButton />
      ) : (
        <MethodPicker lesson={lesson} as={Select} />
      )}
      <DiscPicker lesson={lesson} />
      {wide && <PresentButton />}
      {wide && <CopyQuery query={lesson.link} />}
      <MoveCount lesson={lesson} />
    </div>
  );
}

function WideControls({ lesson }: Props): JSX.Element {
  return (
    <>
      <Transport lesson={lesson}>
        <Seek lesson={lesson} />
        <Speed />
      </Transport>
      <div class="lesson-tools toolbar">
        <Predict lesson={lesson} />
        <TypedMove />
        <GoTo />
      </div>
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
    </>
  );
}

export function Lesson({ lesson, presenting }: Props & { presenting: boolean }): JSX.Element {
  const Around = presenting ? Presented : layout.value === "wide" ? WideControls : NarrowControls;
  return (
    <div class={presenting ? "lesson presenting" : "lesson"}>
      {!presenting && <Bar lesson={lesson} />}
      <LessonBoard lesson={lesson} />
      <Around lesson={lesson} />
      {currentDialog.value === "lesson" && <Options lesson={lesson} />}
    </div>
  );
}
