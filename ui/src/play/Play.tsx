import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Controls, PlaybackControls } from "../board/Controls";
import { GoalCard } from "../board/GoalCard";
import { LiveBoard } from "../board/LiveBoard";
import { MessageLine } from "../board/MessageLine";
import { Stage } from "../board/Stage";
import { reportVisibility } from "../board/visibility";
import { attend, study } from "../host";
import { activity, onFrame, view } from "../host/game";
import { landingMs } from "../host/pace";
import { message } from "../speech/narrator";
import { t } from "../text";
import { Invitation } from "./Invitation";
import { PlayBar } from "./PlayBar";
import { Result } from "./Result";
import { panelOpen, SidePanel } from "./SidePanel";

const studying = computed(() => activity(view.value) !== "play");

/** A page that was reloaded in mid-lesson starts here. */
function takeBoard(): () => void {
  study({ type: "close" });
  attend({ type: "close" });
  return reportVisibility();
}

/** The result takes the controls' place once the last disc has landed and the win is safe on disk. */
function Below(): JSX.Element {
  const win = useSignal<"old" | "landing" | "fresh">("old");
  useLayoutEffect(() => {
    let landing: ReturnType<typeof setTimeout> | undefined;
    const stop = onFrame(({ events, view }) => {
      if (events.some(({ type }) => type === "solved")) {
        win.value = "landing";
        const land = (): void => {
          win.value = "fresh";
        };
        landing = setTimeout(land, landingMs(view, false));
      } else if (!view.outcome) {
        clearTimeout(landing);
        win.value = "old";
      }
    });
    return () => {
      stop();
      clearTimeout(landing);
    };
  }, []);
  const { outcome, recording } = view.value;
  if (outcome && win.value !== "landing" && !recording) {
    const news = message.value;
    return (
      <>
        {news?.topic === "play" && !news.event && <MessageLine />}
        <Result outcome={outcome} fresh={win.value === "fresh"} />
      </>
    );
  }
  return (
    <>
      <MessageLine />
      <PlaybackControls />
      <Controls />
    </>
  );
}

export function Play(): JSX.Element | null {
  useLayoutEffect(takeBoard, []);
  if (studying.value) return null;
  return (
    <Stage beside={panelOpen.value && <SidePanel />}>
      <h2 class="unseen">{t("app-view", { name: "play" })}</h2>
      <PlayBar />
      <Invitation />
      <GoalCard />
      <LiveBoard />
      <Below />
    </Stage>
  );
}
