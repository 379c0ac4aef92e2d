import type { JSX } from "preact";
import { view } from "../../game";
import { change } from "../../host";
import { text } from "../../text";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";

export function Settings(): JSX.Element {
  const { sound, theme, motion, wording } = view.value.settings;
  return (
    <Dialog title={text.settings.title}>
      <Choice
        words={text.settings.sound}
        options={["on", "off"]}
        value={sound ? "on" : "off"}
        onChange={(value) => change({ sound: value === "on" })}
      />
      <Choice
        words={text.settings.theme}
        options={["system", "light", "dark"]}
        value={theme}
        onChange={(theme) => change({ theme })}
      />
      <Choice
        words={text.settings.motion}
        options={["system", "full", "reduced"]}
        value={motion}
        onChange={(motion) => change({ motion })}
      />
      <Choice
        words={text.settings.wording}
        options={["brief", "full"]}
        value={wording}
        onChange={(wording) => change({ wording })}
      />
    </Dialog>
  );
}
