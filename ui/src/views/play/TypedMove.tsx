import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { send } from "../../host";
import { text } from "../../text";

/** For braille displays, voice control, and readers that keep single keys for themselves. */
export function TypedMove(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!field.current?.value) return;
    send({ type: "typed", text: field.current.value });
    field.current.value = "";
  };
  return (
    <form class="field typed" onSubmit={submit}>
      <label for="typed">{text.history.type}</label>
      <input
        ref={field}
        id="typed"
        type="text"
        maxLength={40}
        placeholder={text.history.example}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
      />
    </form>
  );
}
