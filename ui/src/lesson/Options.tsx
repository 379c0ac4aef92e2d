/** What a first visit does not need, under More options. */
import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { RulesButton } from "../board/RulesButton";
import { Speed } from "../board/Speed";
import { TypedMove } from "../board/TypedMove";
import type { LessonView } from "../host";
import { Button } from "../parts/Button";
import { CopyQuery } from "../parts/Copy";
import { Refusal } from "../parts/Refusal";
import { Dialog } from "../shell/Dialog";
import { go } from "../shell/navigation";
import { t } from "../text";
import {
  BasePicker,
  CopyProgram,
  GoTo,
  LanguagePicker,
  MethodPicker,
  OnlyRecursive,
  PresentButton,
  Scrubber,
  Seek,
  Stepping,
} from "./Controls";
import "./Options.css";

type Props = { lesson: LessonView };

function ToWorkshop(): JSX.Element {
  return <Button label={t("workshop-invitation")} onPress={() => go("workshop")} />;
}

/** An option that is set, as by a link, is in view. It does not vanish as it is being set back. */
function useShown(isSet: boolean, open: boolean): boolean {
  const wasSet = useRef(false);
  wasSet.current = isSet || (wasSet.current && !open);
  return open || wasSet.current;
}

/** Beside a wide board they stay at hand while it is stepped. */
export function OptionsInPlace({ lesson }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const stepping = useShown(lesson.stride !== "move", open);
  const base = useShown(lesson.fromZero, open);
  const rules = useShown(lesson.methods.length < 2, open);
  return (
    <>
      <div class="row">
        <MethodPicker lesson={lesson} />
        <LanguagePicker lesson={lesson} />
        <CopyProgram lesson={lesson} />
        <Button
          icon={Ellipsis}
          label={t("lesson-options")}
          aria-expanded={open}
          onPress={() => setOpen(!open)}
        />
      </div>
      {stepping && <Stepping lesson={lesson} />}
      <div class="row">
        {base && <BasePicker lesson={lesson} />}
        {rules && <RulesButton />}
        {open && <CopyQuery query={lesson.link} />}
        {(open || lesson.over) && <ToWorkshop />}
      </div>
      {open && (
        <div class="lesson-tools">
          <div class="row">
            <Speed />
            <TypedMove />
          </div>
          <Seek lesson={lesson}>
            <GoTo />
          </Seek>
        </div>
      )}
      <OnlyRecursive lesson={lesson} />
    </>
  );
}

export function OptionsSheet({ lesson }: Props): JSX.Element {
  return (
    <Dialog title={t("lesson-options")} class="sheet lesson-options">
      <GoTo />
      <Refusal />
      <Seek lesson={lesson}>
        <Scrubber lesson={lesson} />
      </Seek>
      <OnlyRecursive lesson={lesson} />
      <div class="row">
        <LanguagePicker lesson={lesson} />
        <BasePicker lesson={lesson} />
        <CopyProgram lesson={lesson} />
      </div>
      <Stepping lesson={lesson} />
      <Speed />
      <TypedMove />
      <div class="row">
        <RulesButton />
        <PresentButton />
        <CopyQuery query={lesson.link} />
        <ToWorkshop />
      </div>
    </Dialog>
  );
}
