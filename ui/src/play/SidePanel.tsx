/** The history is a panel beside the board where that fits, and otherwise a sheet over it. */

import { computed, signal } from "@preact/signals";
import { History as HistoryIcon } from "lucide-preact";
import type { JSX } from "preact";
import { TypedMove } from "../board/TypedMove";
import { change } from "../host";
import { view } from "../host/game";
import { MapPanel } from "../map/MapPanel";
import { Button } from "../parts/Button";
import { desk, layout } from "../shell/appearance";
import { closeDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import { History } from "./History";
import "./SidePanel.css";

/** On anything less than a wide desktop the board needs the room, so the panel begins closed. */
const asked = signal(false);

export const panelOpen = computed(() => {
  if (layout.value !== "wide") return undefined;
  return desk.value ? view.value.settings.panel : asked.value;
});

function toggleHistory(): void {
  if (panelOpen.value === undefined) return void openDialog("history");
  closeDialog();
  if (desk.value) change({ panel: !panelOpen.value });
  else asked.value = !asked.value;
}

export function HistoryButton({ look }: { look?: "icon" }): JSX.Element {
  return (
    <Button
      look={look}
      icon={HistoryIcon}
      label={t("history-title")}
      aria-expanded={panelOpen.value}
      onPress={toggleHistory}
    />
  );
}

export function SidePanel(): JSX.Element {
  return (
    <div class="panel">
      <TypedMove />
      <MapPanel />
      <h2>{t("history-title")}</h2>
      <History />
    </div>
  );
}
