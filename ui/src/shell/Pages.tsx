import type { ComponentChildren, JSX } from "preact";
import { t } from "../text";
import { Boundary } from "./Boundary";
import { AsPage } from "./StandIn";
import "./Pages.css";

type Props = {
  view: "puzzles" | "learn" | "teach";
  choice: JSX.Element;
  children: ComponentChildren;
};

/** A view of several pages, with the choice of page at its head. */
export function Pages({ view, choice, children }: Props): JSX.Element {
  return (
    <main class={view}>
      <div class="pages">
        <h2 class="unseen" tabIndex={-1}>
          {t("app-view", { name: view })}
        </h2>
        {choice}
      </div>
      <Boundary frame={AsPage}>{children}</Boundary>
    </main>
  );
}
