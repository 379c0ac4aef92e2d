/** The lesson's controls. Each layout puts them where it has room. */
import { Presentation, Redo, SkipBack, SkipForward } from "lucide-preact";
import type { JSX } from "preact";
import { act, type CodeLanguage, type LessonView, type Stride, send } from "../host";
import { board } from "../host/game";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { CopyButton } from "../parts/Copy";
import { Entry } from "../parts/Entry";
import { Select } from "../parts/Select";
import { t } from "../text";
import { program } from "./listings";
import { present } from "./present";
import { placeIn } from "./words";
import "./Controls.css";

type Props = { lesson: LessonView };

const LANGUAGES: CodeLanguage[] = ["pseudocode", "python", "java", "c", "javascript"];
const STRIDES: Stride[] = ["move", "call", "line"];

const isClassic = ({ working }: LessonView): boolean =>
  working.type === "recursive" && working.plan === "classic";

export function MethodPicker({ lesson }: Props): JSX.Element | null {
  const { methods, working } = lesson;
  if (working.type === "search" || methods.length < 2) return null;
  return (
    <Select
      legend={t("lesson-methods")}
      label={(method) => t("lesson-method", { method })}
      options={methods}
      value={working.type}
      onChange={(method) => send({ lesson: { type: "method", method } })}
    />
  );
}

export function StridePicker({
  lesson,
  as: Picker,
}: Props & { as: typeof Choice }): JSX.Element | null {
  if (lesson.working.type !== "recursive") return null;
  return (
    <Picker
      legend={t("lesson-step-by")}
      label={(stride) => t("lesson-stride", { stride })}
      options={STRIDES}
      value={lesson.stride}
      onChange={(stride) => send({ lesson: { type: "stride", stride } })}
    />
  );
}

export function DiscPicker({ lesson }: Props): JSX.Element {
  return (
    <Select
      legend={t("lesson-discs")}
      label={(discs) => t("disc-count", { discs })}
      options={Array.from({ length: lesson.mostDiscs }, (_, index) => index + 1)}
      value={board.value.discs}
      onChange={(discs) => send({ lesson: { type: "discs", discs } })}
    />
  );
}

export function LanguagePicker({ lesson }: Props): JSX.Element | null {
  if (!isClassic(lesson)) return null;
  return (
    <Select
      legend={t("code-language")}
      label={(language) => t("code-language-option", { language })}
      options={LANGUAGES}
      value={lesson.language}
      onChange={(language) => send({ lesson: { type: "code", language } })}
    />
  );
}

export function CopyProgram({ lesson }: Props): JSX.Element | null {
  const { working, language, fromZero } = lesson;
  const first = working.type === "recursive" && working.stack[0];
  if (!first || !isClassic(lesson) || language === "pseudocode") return null;
  const content = program(language, fromZero, first);
  return <CopyButton label={t("code-copy")} done={t("code-copied")} content={content} />;
}

export function BasePicker({ lesson }: Props): JSX.Element | null {
  if (!isClassic(lesson)) return null;
  return (
    <Select
      legend={t("code-base")}
      label={(discs) => t("code-base-option", { discs })}
      options={[0, 1]}
      value={lesson.fromZero ? 0 : 1}
      onChange={(discs) => send({ lesson: { type: "fromZero", on: discs === 0 } })}
    />
  );
}

/** Stands in for the choice of method and language, under rules that have none. */
export function OnlyRecursive({ lesson }: Props): JSX.Element | null {
  const isOnly = lesson.working.type === "recursive" && !isClassic(lesson);
  return isOnly ? <p class="muted">{t("lesson-only-recursive")}</p> : null;
}

export function Stepping({ lesson }: Props): JSX.Element | null {
  if (lesson.working.type !== "recursive") return null;
  const skip = () => send({ lesson: { type: "skipCall" } });
  return (
    <div class="row">
      <StridePicker lesson={lesson} as={Choice} />
      <Button icon={Redo} label={t("lesson-skip-call")} disabled={lesson.over} onPress={skip} />
    </div>
  );
}

export function Scrubber({ lesson }: Props): JSX.Element {
  return (
    <input
      type="range"
      class="scrubber"
      max={lesson.notches}
      value={lesson.notch}
      aria-label={t("lesson-scrubber")}
      aria-valuetext={placeIn(lesson)}
      onInput={({ currentTarget }) =>
        send({ lesson: { type: "scrub", notch: currentTarget.valueAsNumber } })
      }
    />
  );
}

/** A way to any move, between the ways to the first and the last. */
export function Seek({ lesson, children }: Props & { children: JSX.Element }): JSX.Element {
  return (
    <div class="seek toolbar">
      <Button
        look="bare"
        icon={SkipBack}
        label={t("lesson-to-start")}
        onPress={() => act({ type: "restart" })}
      />
      {children}
      <Button
        look="bare"
        icon={SkipForward}
        label={t("lesson-to-end")}
        disabled={lesson.made === lesson.total}
        onPress={() => send({ lesson: { type: "scrub", notch: lesson.notches } })}
      />
    </div>
  );
}

export function GoTo(): JSX.Element {
  return (
    <Entry
      label={t("lesson-go-to")}
      onEnter={(number) => send({ lesson: { type: "goTo", number } })}
    />
  );
}

export function PresentButton(): JSX.Element {
  return <Button icon={Presentation} label={t("lesson-present")} onPress={present} />;
}
