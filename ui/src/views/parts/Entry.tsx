import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

type Props = { label: string; example?: string; onEnter: (text: string) => void };

/** A line of text that is sent, and cleared, by Enter. */
export function Entry({ label, example, onEnter }: Props): JSX.Element {
  const [id, field] = [useId(), useRef<HTMLInputElement>(null)];
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!field.current?.value) return;
    onEnter(field.current.value);
    field.current.value = "";
  };
  return (
    <form class="field typed" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        ref={field}
        id={id}
        type="text"
        maxLength={60}
        placeholder={example}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
      />
    </form>
  );
}
