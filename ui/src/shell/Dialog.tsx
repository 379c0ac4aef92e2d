import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/Button";
import { LiveRegion } from "../parts/LiveRegion";
import { focused, rescueFocus } from "../speech/focus";
import { t } from "../text";
import { closeDialog } from "./navigation";
import "./sheet.css";
import "./Dialog.css";

type Props = { title: string; class?: string; description?: string; children: ComponentChildren };

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, class: className, description, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, focused()];
    dialog?.showModal();
    return () => {
      dialog?.close();
      opener?.focus();
      rescueFocus();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={ref}
      class={className}
      aria-labelledby="dialog-title"
      aria-describedby={description && "dialog-description"}
      onCancel={closeDialog}
      onClick={({ target }) => target === ref.current && closeDialog()}
    >
      <div class="dialog-body">
        <h2 id="dialog-title">{title}</h2>
        <Button look="bare" icon={X} label={t("app-close")} onPress={closeDialog} />
        {children}
        <p id="dialog-description" hidden>
          {description}
        </p>
        <LiveRegion />
      </div>
    </dialog>
  );
}
