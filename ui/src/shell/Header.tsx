import {
  GraduationCap,
  Layers,
  type LucideIcon,
  Presentation,
  Puzzle,
  Settings,
  Trophy,
} from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { goToTab, openDialog, type Tab, tab } from "./navigation";
import { HelpButton, Mute } from "./tools";
import "./Header.css";

const TABS: [Exclude<Tab, "assignment">, LucideIcon][] = [
  ["play", Layers],
  ["puzzles", Puzzle],
  ["learn", GraduationCap],
  ["teach", Presentation],
  ["records", Trophy],
];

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
        <Mute look="bare" />
        <Button
          look="bare"
          icon={Settings}
          label={t("settings-title")}
          onPress={() => openDialog("settings")}
        />
        <HelpButton look="bare" />
      </section>
    </>
  );
}
