import type { JSX } from "preact";
import { change, type Setting } from "../host";
import { view } from "../host/game";
import { Choice } from "../parts/Choice";
import { touch } from "../shell/appearance";
import { Dialog } from "../shell/Dialog";
import { t } from "../text";
import { LanguageChoice } from "./LanguageChoice";
import "./Settings.css";

type OnOffProps = { name: "sound" | "haptics" | "coach"; setting: (on: boolean) => Setting };

function OnOff({ name, setting }: OnOffProps): JSX.Element {
  return (
    <Choice
      legend={t("settings-switch", { name })}
      label={(state) => t("settings-switch-option", { state })}
      options={["on", "off"]}
      value={view.value.settings[name] ? "on" : "off"}
      onChange={(value) => change(setting(value === "on"))}
    />
  );
}

export function Settings(): JSX.Element {
  const { theme, motion, wording } = view.value.settings;
  return (
    <Dialog title={t("settings-title")}>
      <LanguageChoice />
      <div class="setting">
        <OnOff name="sound" setting={(sound) => ({ sound })} />
        {touch.value && <small>{t("settings-sound-about")}</small>}
      </div>
      {touch.value && <OnOff name="haptics" setting={(haptics) => ({ haptics })} />}
      <Choice
        legend={t("settings-theme")}
        label={(theme) => t("settings-theme-option", { theme })}
        options={["system", "light", "dark"]}
        value={theme}
        onChange={(theme) => change({ theme })}
      />
      <Choice
        legend={t("settings-motion")}
        label={(motion) => t("settings-motion-option", { motion })}
        options={["system", "full", "reduced"]}
        value={motion}
        onChange={(motion) => change({ motion })}
      />
      <Choice
        legend={t("settings-wording")}
        label={(wording) => t("settings-wording-option", { wording })}
        options={["brief", "full"]}
        value={wording}
        onChange={(wording) => change({ wording })}
      />
      <div class="setting">
        <OnOff name="coach" setting={(coach) => ({ coach })} />
        <small>{t("settings-coach-about")}</small>
      </div>
    </Dialog>
  );
}
