import { History } from "lucide-preact";
import type { JSX } from "preact";
import { RulesButton } from "../board/RulesButton";
import { TopBar } from "../board/TopBar";
import type { PlayView } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { panelOpen, toggleHistory } from "./SidePanel";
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
      <Button
        look="icon"
        icon={History}
        label={t("history-title")}
        aria-expanded={panelOpen.value}
        onPress={toggleHistory}
      />
    </TopBar>
  );
}
