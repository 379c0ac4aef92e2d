import { computed } from "@preact/signals";
import type { ClassTable } from "../host";
import { view } from "../host/game";
import { useAnswer } from "../parts/useAnswer";

const revision = computed(() => view.value.revisions.handIns);

/** `retry` is there only if the table could not be worked out. */
export function useTable(id: string): { table?: ClassTable; retry?: () => void } {
  const { answer, retry } = useAnswer({ classes: { type: "table", id } }, revision.value);
  return { table: answer?.table ?? undefined, retry };
}
