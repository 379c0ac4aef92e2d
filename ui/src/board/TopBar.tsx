import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ClockView } from "../host";
import { board, elapsedMs } from "../host/game";
import { Stat } from "../parts/Stat";
import { t } from "../text";
import { number } from "../text/format";
import { clock } from "../text/time";
import "./TopBar.css";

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

function Stats(): JSX.Element {
  const { moves, par, clock } = board.value;
  return (
    <dl class="stats">
      <Stat label={t("play-moves")} name="moves">
        {moves}
      </Stat>
      {par !== null && (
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

type Props = { subject: ComponentChildren; badge?: string | false; children?: ComponentChildren };

/** What is on the board, and how the game stands. */
export function TopBar({ subject, badge, children }: Props): JSX.Element {
  return (
    <div class="top-bar">
      <div class="puzzle">{subject}</div>
      {badge && <span class="badge">{badge}</span>}
      <Stats />
      {children}
    </div>
  );
}
