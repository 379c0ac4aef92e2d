import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text";
import { closeDialog } from "../navigation";
import { Button } from "./Button";

type Props = { title: string; class?: string; describedBy?: string; children: ComponentChildren };

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, class: className, describedBy, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it properly hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={ref}
      class={className}
      aria-labelledby="dialog-title"
      aria-describedby={describedBy}
      onCancel={closeDialog}
      onClick={({ target }) => target === ref.current && closeDialog()}
    >
      <div class="dialog-body">
        <h2 id="dialog-title">{title}</h2>
        <Button look="bare" icon={X} label={text.app.close} onPress={closeDialog} />
        {children}
      </div>
    </dialog>
  );
}
