import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/Button";
import { t } from "../text";
import type { Place, Stride } from "./usePlace";

/** The buttons that go back, play and go forward through a run. */
export function Steps({ place, stride }: { place: Place; stride: Stride }): JSX.Element {
  return (
    <>
      <Button
        look="icon"
        icon={StepBack}
        label={t("playback-step-back")}
        disabled={place.at === 0}
        onPress={() => place.step(-1, stride)}
      />
      <Button
        look="icon"
        icon={place.isPlaying ? Pause : Play}
        label={
          place.isPlaying ? t("play-auto-solve", { playback: "playing" }) : t("workshop-watch")
        }
        onPress={place.playOrPause}
      />
      <Button
        look="icon"
        icon={StepForward}
        label={t("playback-step-forward")}
        disabled={place.at === place.last}
        onPress={() => place.step(1, stride)}
      />
    </>
  );
}
