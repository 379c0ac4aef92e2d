import type { JSX } from "preact";
import { view } from "../../game";
import { change } from "../../host";
import { text } from "../../text";

export function Speed(): JSX.Element {
  const { speeds, settings } = view.value;
  const perMinute = speeds[settings.speed] ?? 0;
  return (
    <div class="speed">
      <label>
        <span class="label">{text.play.speed}</span>
        <input
          type="range"
          max={speeds.length - 1}
          defaultValue={settings.speed}
          aria-valuetext={text.play.speedLong(perMinute)}
          onInput={({ currentTarget }) => change({ speed: currentTarget.valueAsNumber })}
        />
      </label>
      <span class="rate" aria-hidden>
        {text.play.speedShort(perMinute)}
      </span>
    </div>
  );
}
