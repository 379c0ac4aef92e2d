import type { JSX } from "preact";
import { send } from "../../host";
import { text } from "../../text";
import { Entry } from "../parts/Entry";

/** For braille displays, voice control, and readers that keep single keys for themselves. */
export function TypedMove(): JSX.Element {
  const { type, example } = text.history;
  return <Entry label={type} example={example} onEnter={(text) => send({ type: "typed", text })} />;
}
