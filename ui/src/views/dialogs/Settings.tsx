import type { JSX } from "preact";
import { touch } from "../../appearance";
import { view } from "../../game";
import { change, type Setting } from "../../host";
import { text } from "../../text";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";

type OnOffProps = { name: "sound" | "haptics" | "coach"; setting: (on: boolean) => Setting };

function OnOff({ name, setting }: OnOffProps): JSX.Element {
  return (
    <Choice
      words={text.settings[name]}
      options={["on", "off"]}
      value={view.value.settings[name] ? "on" : "off"}
      onChange={(value) => change(setting(value === "on"))}
    />
  );
}

export function Settings(): JSX.Element {
  const { theme, motion, wording } = view.value.settings;
  return (
    <Dialog title={text.settings.title}>
      <OnOff name="sound" setting={(sound) => ({ sound })} />
      {touch.value && <OnOff name="haptics" setting={(haptics) => ({ haptics })} />}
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
      <div>
        <OnOff name="coach" setting={(coach) => ({ coach })} />
        <small>{text.settings.coachAbout}</small>
      </div>
    </Dialog>
  );
}
