import type { JSX } from "preact";
import { RulesButton } from "../board/RulesButton";
import { TopBar } from "../board/TopBar";
import type { PlayView } from "../host";
import { view } from "../host/game";
import { roomy } from "../shell/appearance";
import { t } from "../text";
import { HistoryButton } from "./SidePanel";
import { Subject } from "./Subject";

export function PlayBar(play: PlayView): JSX.Element {
  const [{ assist }, { settings }] = [play, view.value];
  const badge =
    assist === "hint" || assist === "solver" ? t("play-helped") : settings.coach && t("play-coach");
  return (
    <TopBar
      subject={
        <>
          <RulesButton />
          <Subject {...play} />
        </>
      }
      badge={badge}
    >
      {roomy.value && <HistoryButton look="icon" />}
    </TopBar>
  );
}
