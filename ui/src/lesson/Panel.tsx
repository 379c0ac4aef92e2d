/** The method at work: whole beside a wide board, a part at a time under a small one. */

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LessonView } from "../host";
import { MapPanel, PuzzleMap } from "../map/MapPanel";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { Scroller } from "../parts/Scroller";
import { Select } from "../parts/Select";
import { t } from "../text";
import { LanguagePicker, MethodPicker, StridePicker } from "./Controls";
import { Count } from "./Count";
import { Method } from "./Method";
import { OptionsInPlace } from "./Options";
import { stopPresenting } from "./present";
import { Code, Stack } from "./Recursion";
import { Tree } from "./Tree";
import type { Recursive } from "./words";
import "./Panel.css";

type Props = { lesson: LessonView };
type Part = "method" | "code" | "stack" | "tree" | "map";

function Calls({ working: { tree, callsMade, calls } }: { working: Recursive }): JSX.Element {
  return (
    <Scroller class="call-tree" label={t("tree-title")}>
      <Tree root={tree} />
      <Count label={t("lesson-calls")} name="calls" value={callsMade} total={calls} />
    </Scroller>
  );
}

function AtWork({ lesson }: Props): JSX.Element {
  const { working } = lesson;
  if (working.type !== "recursive") return <Method lesson={lesson} />;
  return (
    <>
      <Code lesson={lesson} working={working} />
      <Stack lesson={lesson} working={working} />
    </>
  );
}

export function WholePanel({ lesson }: Props): JSX.Element {
  return (
    <div class="lesson-panel">
      <OptionsInPlace lesson={lesson} />
      <AtWork lesson={lesson} />
      {lesson.working.type === "recursive" && <Calls working={lesson.working} />}
      <MapPanel />
    </div>
  );
}

export function TabbedPanel({ lesson }: Props): JSX.Element {
  const [chosen, setChosen] = useState<Part>("code");
  const working = lesson.working.type === "recursive" && lesson.working;
  const parts: Part[] = working ? ["code", "stack", "tree", "map"] : ["method", "map"];
  const part = parts.includes(chosen) ? chosen : working ? "code" : "method";
  return (
    <div class="lesson-panel">
      <Choice
        legend={t("lesson-panels")}
        label={(panel) => t("lesson-panel", { panel })}
        options={parts}
        value={part}
        onChange={setChosen}
      />
      {part === "method" && <Method lesson={lesson} />}
      {part === "code" && working && <Code lesson={lesson} working={working} />}
      {part === "stack" && working && <Stack lesson={lesson} working={working} />}
      {part === "tree" && working && <Calls working={working} />}
      {part === "map" && (
        <Scroller class="map" label={t("history-map")}>
          <PuzzleMap />
        </Scroller>
      )}
    </div>
  );
}

export function PresentedPanel({ lesson }: Props): JSX.Element {
  return (
    <div class="lesson-panel">
      <div class="row">
        <LanguagePicker lesson={lesson} />
        <StridePicker lesson={lesson} as={Select} />
        {lesson.working.type !== "recursive" && <MethodPicker lesson={lesson} />}
        <Button look="icon" icon={X} label={t("lesson-leave-present")} onPress={stopPresenting} />
      </div>
      <AtWork lesson={lesson} />
    </div>
  );
}
