/** A list's news, and the way back from a deletion in it. */
import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Intent, send } from "../host";
import { Button } from "../parts/Button";
import { t } from "../text";
import { type List, news, tell } from "./news";

const UNDO: Record<List, Intent> = {
  handIns: { classes: { type: "undoDelete" } },
  works: { assignment: { type: "undoDelete" } },
};

/** Its button goes with what it deletes, so the focus moves to the way back. */
export function remove(list: List, intent: Intent): void {
  send(intent);
  tell(list, t("mark-deleted"));
}

export function Outcome({ list, canUndo }: { list: List; canUndo: boolean }): JSX.Element {
  const { summary, faults = [] } = news.value?.list === list ? news.value : {};
  // Once the button is there it stays, so that pressing it does not drop the focus.
  const hasDeleted = useRef(false);
  hasDeleted.current ||= canUndo || summary === t("mark-deleted");
  // The deletion may have led to another page.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (summary === t("mark-deleted")) box.current?.querySelector("button")?.focus();
  }, [news.value]);
  const undo = (): void => {
    send(UNDO[list]);
    tell(list, t("mark-restored"));
  };
  return (
    <>
      {summary && <p class="outcome">{summary}</p>}
      {faults.map((fault) => (
        <p key={fault} class="refusal">
          {fault}
        </p>
      ))}
      {hasDeleted.current && (
        <div ref={box} class="actions">
          <Button
            icon={Undo2}
            label={list === "works" ? t("works-undo-delete") : t("mark-undo-delete")}
            disabled={!canUndo}
            onPress={undo}
          />
        </div>
      )}
    </>
  );
}
