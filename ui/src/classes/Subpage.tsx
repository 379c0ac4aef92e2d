import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Page } from "../host";
import { Button } from "../parts/Button";
import { Boundary } from "../shell/Boundary";
import { go } from "../shell/navigation";
import { AsPage } from "../shell/StandIn";
import { focusView } from "../speech/focus";
import { t } from "../text";
import "./Subpage.css";
import "./print.css";

type Props = {
  title: string;
  about?: string;
  back?: Page;
  class?: string;
  children: ComponentChildren;
};

/** A page that is entered from Teach's first. */
export function Subpage({
  title,
  about,
  back = "class",
  class: name,
  children,
}: Props): JSX.Element {
  useLayoutEffect(focusView, []);
  return (
    <main class="teach">
      <div class={`page class-page ${name ?? ""}`}>
        <header>
          <Button look="icon" icon={ChevronLeft} label={t("teach-back")} onPress={() => go(back)} />
          <hgroup>
            <h2 tabIndex={-1}>
              <bdi>{title}</bdi>
            </h2>
            {about && <p class="muted">{about}</p>}
          </hgroup>
        </header>
        <Boundary frame={AsPage}>{children}</Boundary>
      </div>
    </main>
  );
}
