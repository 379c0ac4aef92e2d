/** Gives each open dialog or view a place in the history, so that Back closes it before it quits. */
import { computed, effect } from "@preact/signals";
import { closeDialog, currentDialog, currentView, go } from "./navigation";

const depth = computed(() => Number(currentView.value !== "play") + Number(!!currentDialog.value));

/** Whether the next `popstate` is one that we asked for. */
let rewinding = false;

const entries = (): number => Number(history.state) || 0;

function match(wanted: number): void {
  if (rewinding) return;
  while (entries() < wanted) history.pushState(entries() + 1, "");
  rewinding = entries() > wanted;
  if (rewinding) history.go(wanted - entries());
}

export function followBack(): void {
  effect(() => match(depth.value));
  addEventListener("popstate", () => {
    if (!rewinding && entries() < depth.value) {
      if (currentDialog.value) closeDialog();
      else go("play");
    }
    rewinding = false;
    match(depth.value);
  });
}
