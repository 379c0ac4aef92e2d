import type { JSX } from "preact";
import { change, SPEEDS, send } from "../host";
import { board, modeOf, view } from "../host/game";
import { t } from "../text";
import "./Speed.css";

function setSpeed(speed: number): void {
  if (modeOf(view.peek(), "lesson")) send({ lesson: { type: "speed", speed } });
  else change({ speed });
}

export function Speed(): JSX.Element {
  const { speed } = board.value;
  const perSecond = { moves: (SPEEDS[speed] ?? 0) / 60 };
  return (
    <div class="speed">
      <label>
        <span class="label">{t("playback-speed")}</span>
        <input
          type="range"
          max={SPEEDS.length - 1}
          defaultValue={speed}
          aria-valuetext={t("playback-rate-aloud", perSecond)}
          onInput={({ currentTarget }) => setSpeed(currentTarget.valueAsNumber)}
        />
      </label>
      <span class="rate" aria-hidden>
        {t("playback-rate", perSecond)}
      </span>
    </div>
  );
}
