import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../parts/Button";
import { currentDialog } from "../shell/navigation";
import { holdScreen } from "../shell/screen";
import { focusView } from "../speech/focus";
import { t } from "../text";
import "./Screen.css";

type Props = { title: string; aside?: string; onLeave: () => void; children: ComponentChildren };

/** A page for the projector, with nothing else of the app around it. */
export function Screen({ title, aside, onLeave, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    const holding = new AbortController();
    const { signal } = holding;
    holdScreen(onLeave, signal);
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !currentDialog.peek() && onLeave(),
      { signal },
    );
    focusView();
    return () => holding.abort();
  }, []);
  return (
    <main class="screen">
      <header>
        <h2 tabIndex={-1}>
          <bdi>{title}</bdi>
        </h2>
        {aside && <p class="muted">{aside}</p>}
        <Button look="bare" icon={X} label={t("app-close")} onPress={onLeave} />
      </header>
      {children}
    </main>
  );
}
