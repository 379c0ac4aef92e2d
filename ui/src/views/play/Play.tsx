import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { wide } from "../../appearance";
import { onFrame, view } from "../../game";
import { send, study } from "../../host";
import { landingMs } from "../../pace";
import { t } from "../../text";
import { MapPanel } from "../map/MapPanel";
import { closeDialog, currentDialog, openDialog } from "../navigation";
import { Controls, PlaybackControls } from "./Controls";
import { GoalCard } from "./GoalCard";
import { History } from "./History";
import { LiveBoard } from "./LiveBoard";
import { MessageLine } from "./MessageLine";
import { TopBar } from "./TopBar";
import { TypedMove } from "./TypedMove";

const studying = computed(() => view.value.lesson !== null);
const panelOpen = computed(() => wide.value && view.value.settings.panel);

/** Tells the game whether its board can be seen. */
function reportVisibility(): () => void {
  const report = (): unknown => send({ type: "visible", visible: !document.hidden });
  // A page that was reloaded in mid-lesson starts here.
  study({ type: "close" });
  report();
  document.addEventListener("visibilitychange", report);
  return () => {
    document.removeEventListener("visibilitychange", report);
    send({ type: "visible", visible: false });
  };
}

/** Opens the Solved dialog once the last disc has landed and the result is safe on disk. */
function celebrate(): () => void {
  let landing: ReturnType<typeof setTimeout> | undefined;
  let landed = false;
  const openIfReady = (): void => {
    if (!landed || view.value.recording) return;
    landed = false;
    openDialog("solved");
  };
  const stop = onFrame(({ events, view }) => {
    if (events.some(({ type }) => type === "solved")) {
      landing = setTimeout(
        () => {
          landed = true;
          openIfReady();
        },
        landingMs(view, false),
      );
    } else if (view.outcome && !events.some(({ type }) => type === "reviewing")) {
      openIfReady();
    } else {
      clearTimeout(landing);
      landed = false;
      if (currentDialog.value === "solved") closeDialog();
    }
  });
  return () => {
    stop();
    clearTimeout(landing);
  };
}

export function Play(): JSX.Element | null {
  useLayoutEffect(reportVisibility, []);
  useLayoutEffect(celebrate, []);
  if (studying.value) return null;
  return (
    <main class="play">
      <div class="stage">
        <h2 class="unseen">{t("app-view", { name: "play" })}</h2>
        <TopBar />
        <GoalCard />
        <LiveBoard />
        <MessageLine />
        <PlaybackControls />
        <Controls />
      </div>
      {panelOpen.value && (
        <div class="panel">
          <TypedMove />
          <MapPanel />
          <h2>{t("history-title")}</h2>
          <History />
        </div>
      )}
    </main>
  );
}
