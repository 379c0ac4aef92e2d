import type { JSX } from "preact";
import { change } from "../host";
import { view } from "../host/game";
import { t } from "../text";
import "./Speed.css";

export function Speed(): JSX.Element {
  const { speeds, settings } = view.value;
  const perSecond = { moves: (speeds[settings.speed] ?? 0) / 60 };
  return (
    <div class="speed">
      <label>
        <span class="label">{t("playback-speed")}</span>
        <input
          type="range"
          max={speeds.length - 1}
          defaultValue={settings.speed}
          aria-valuetext={t("playback-rate-aloud", perSecond)}
          onInput={({ currentTarget }) => change({ speed: currentTarget.valueAsNumber })}
        />
      </label>
      <span class="rate" aria-hidden>
        {t("playback-rate", perSecond)}
      </span>
    </div>
  );
}
