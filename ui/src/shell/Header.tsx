import {
  CircleHelp,
  GraduationCap,
  Layers,
  type LucideIcon,
  Presentation,
  Puzzle,
  Settings,
  Trophy,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { goToTab, openDialog, type Tab, tab } from "./navigation";
import "./Header.css";

const TABS: [Exclude<Tab, "assignment">, LucideIcon][] = [
  ["play", Layers],
  ["puzzles", Puzzle],
  ["learn", GraduationCap],
  ["teach", Presentation],
  ["records", Trophy],
];

function Mute(): JSX.Element {
  const { sound } = view.value.settings;
  return (
    <Button
      look="bare"
      icon={sound ? Volume2 : VolumeX}
      label={t("app-mute")}
      aria-pressed={!sound}
      onPress={() => send({ settings: { type: "toggleSound" } })}
    />
  );
}

function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label={t("app-views")}>
      {TABS.map(([name, Icon]) => (
        <button
          key={name}
          type="button"
          aria-current={tab.value === name ? "page" : undefined}
          onClick={() => goToTab(name)}
        >
          <Icon aria-hidden />
          {t("app-view", { name })}
        </button>
      ))}
    </nav>
  );
}

export function Header(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <h1>{t("app-title")}</h1>
      </header>
      {view.value.mode.type !== "assignment" && <Tabs />}
      <section class="tools" aria-label={t("app-tools")}>
        <Mute />
        <Button
          look="bare"
          icon={Settings}
          label={t("settings-title")}
          onPress={() => openDialog("settings")}
        />
        <Button
          look="bare"
          icon={CircleHelp}
          label={t("help-title")}
          onPress={() => openDialog("help")}
        />
      </section>
    </>
  );
}
