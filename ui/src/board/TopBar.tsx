import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ClockView } from "../host";
import { elapsedMs, view } from "../host/game";
import { Button } from "../parts/Button";
import { Stat } from "../parts/Stat";
import { panelOpen, toggleHistory } from "../play/panel";
import { Subject } from "../play/Subject";
import { t } from "../text";
import { clock, number } from "../text/format";
import { RulesButton } from "./RulesButton";

/** Wakes only when the second changes. */
function Clock(reading: ClockView): JSX.Element {
  const [shown, show] = useState(clock(reading.elapsedMs));
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      show(clock(elapsedMs()));
      if (reading.running) timer = setTimeout(tick, 1001 - (elapsedMs() % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  }, [reading.elapsedMs, reading.running]);
  return <>{shown}</>;
}

export function Stats(): JSX.Element {
  const { moves, par, clock } = view.value;
  return (
    <dl class="stats">
      <Stat label={t("play-moves")} name="moves">
        {moves}
      </Stat>
      {par > 0 && (
        <Stat label={t("play-par")} name="par">
          {number(par)}
        </Stat>
      )}
      <Stat label={t("play-time")} name="time">
        <Clock {...clock} />
      </Stat>
    </dl>
  );
}

export function TopBar(): JSX.Element {
  const { assist, settings } = view.value;
  const badge =
    assist === "hint" || assist === "solver" ? t("play-helped") : settings.coach && t("play-coach");
  return (
    <div class="top-bar">
      <div class="puzzle">
        <RulesButton />
        <Subject />
      </div>
      {badge && <span class="badge">{badge}</span>}
      <Stats />
      <Button
        look="icon"
        icon={History}
        label={t("history-title")}
        aria-expanded={panelOpen.value}
        onPress={toggleHistory}
      />
    </div>
  );
}
