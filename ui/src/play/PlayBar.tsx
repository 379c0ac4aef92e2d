import { History } from "lucide-preact";
import type { JSX } from "preact";
import { RulesButton } from "../board/RulesButton";
import { TopBar } from "../board/TopBar";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { panelOpen, toggleHistory } from "./SidePanel";
import { Subject } from "./Subject";

export function PlayBar(): JSX.Element {
  const { assist, settings } = view.value;
  const badge =
    assist === "hint" || assist === "solver" ? t("play-helped") : settings.coach && t("play-coach");
  return (
    <TopBar
      subject={
        <>
          <RulesButton />
          <Subject />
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
