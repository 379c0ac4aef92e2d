import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Controls, More, PlaybackControls } from "../board/Controls";
import { GoalCard } from "../board/GoalCard";
import { LiveBoard } from "../board/LiveBoard";
import { MessageLine } from "../board/MessageLine";
import { Stage } from "../board/Stage";
import type { PlayView } from "../host";
import { board, modeOf, onFrame, view } from "../host/game";
import { landingMs } from "../host/pace";
import { roomy } from "../shell/appearance";
import { message } from "../speech/narrator";
import { t } from "../text";
import { Invitation } from "./Invitation";
import { PlayBar } from "./PlayBar";
import { Result } from "./Result";
import { panelOpen, SidePanel } from "./SidePanel";
import "./Play.css";

/** The result takes the controls' place once the last disc has landed and the win is safe on disk. */
function Below(play: PlayView): JSX.Element {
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
      } else if (!view.board.outcome) {
        clearTimeout(landing);
        win.value = "old";
      }
    });
    return () => {
      stop();
      clearTimeout(landing);
    };
  }, []);
  const [{ outcome }, { recording }] = [board.value, view.value.storage];
  if (outcome && win.value !== "landing" && !recording) {
    const news = message.value;
    return (
      <>
        {news?.topic === "play" && !news.event && <MessageLine />}
        <div class="ending">
          <Result play={play} outcome={outcome} fresh={win.value === "fresh"} />
          {!roomy.value && <More />}
        </div>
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
  const play = modeOf(view.value, "play");
  if (!play) return null;
  return (
    <Stage beside={panelOpen.value && <SidePanel />}>
      <h2 class="unseen">{t("app-view", { name: "play" })}</h2>
      <PlayBar {...play} />
      <Invitation />
      <GoalCard />
      <LiveBoard />
      <Below {...play} />
    </Stage>
  );
}
