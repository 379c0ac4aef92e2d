import { Mountain } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../host/game";
import { go } from "../shell/navigation";
import { t } from "../text";
import "./ClimbCard.css";

/** The way into Climb, for a page of puzzles. */
export function ClimbCard(): JSX.Element {
  const { bestLevel } = view.value;
  return (
    <button type="button" class="climb-card" onClick={() => go("climb")}>
      <Mountain aria-hidden />
      <b>{t("climb-title")}</b>{" "}
      <small>{bestLevel > 0 ? t("climb-best", { bestLevel }) : t("climb-invitation")}</small>
    </button>
  );
}
