/** These are in the header, unless the board has them under More. */
import { CircleHelp, Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { openDialog } from "./navigation";

type Props = { look?: "bare" };

export function Mute({ look }: Props): JSX.Element {
  const { sound } = view.value.settings;
  return (
    <Button
      look={look}
      icon={sound ? Volume2 : VolumeX}
      label={t("app-mute")}
      aria-pressed={!sound}
      onPress={() => send({ settings: { type: "toggleSound" } })}
    />
  );
}

export function HelpButton({ look }: Props): JSX.Element {
  return (
    <Button
      look={look}
      icon={CircleHelp}
      label={t("help-title")}
      onPress={() => openDialog("help")}
    />
  );
}
