import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../shell/lazy";
import { t } from "../text";
import "./MapPanel.css";

export const PuzzleMap = lazy(() => import("./PuzzleMap"), Fragment);

export function MapPanel(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="map" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("history-map")}</summary>
      {open && <PuzzleMap />}
    </details>
  );
}
