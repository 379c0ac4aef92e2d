import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Event as GameEvent, Refusal } from "../host";
import { onFrame } from "../host/game";
import { focused } from "../speech/focus";
import "./Entry.css";

type Props = { label: string; example?: string; onEnter: (text: string) => void };

const UNREAD: Refusal["type"][] = ["notAMove", "noSuchMove", "ambiguousNumber"];

const isUnread = (event: GameEvent): boolean =>
  event.type === "refused" && UNREAD.includes(event.why.type);

/** A line of text that is sent by Enter. It is cleared, unless the game could not read it. */
export function Entry({ label, example, onEnter }: Props): JSX.Element {
  const [id, field, sent] = [useId(), useRef<HTMLInputElement>(null), useRef("")];
  useLayoutEffect(
    () =>
      onFrame(({ events }) => {
        const input = field.current;
        if (input && input === focused() && events.some(isUnread)) input.value ||= sent.current;
      }),
    [],
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!field.current?.value) return;
    [sent.current, field.current.value] = [field.current.value, ""];
    onEnter(sent.current);
  };
  return (
    <form class="field typed" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        ref={field}
        id={id}
        type="text"
        dir="ltr"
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
