import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { ClassMarks } from "../workshop/ClassMarks";
import { ClassTable, RemoveFiles } from "./ClassTable";
import { list, progress, task } from "./checking";
import { TaskChoice } from "./TaskChoice";
import { Verdict } from "./Verdict";
import "./Results.css";

/** The puzzle that was judged against, and what came of it. */
export function Results(): JSX.Element | null {
  const now = progress.value;
  const isDone = ["one", "class", "programs", "noCommonSize"].includes(now?.type ?? "");
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isDone) box.current?.scrollIntoView({ block: "start" });
  }, [isDone, now]);
  if (!isDone && !task.value) return null;
  return (
    <div ref={box} class="results">
      {task.value && <TaskChoice task={task.value} />}
      {now?.type === "noCommonSize" && <p class="refusal">{t("unreadable-no-common-size")}</p>}
      {now?.type === "one" && <Verdict marking={now.marking} list={list.value} />}
      {now?.type === "class" && <ClassTable rows={now.rows} />}
      {now?.type === "programs" && (
        <section class="card class-table">
          <ClassMarks files={now.files} />
          <div class="actions">
            <RemoveFiles />
          </div>
        </section>
      )}
    </div>
  );
}
