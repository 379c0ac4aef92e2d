import type { JSX } from "preact";
import { view } from "../../game";
import { message } from "../../speech/announcer";
import { text } from "../../text";

export function MessageLine(): JSX.Element {
  const news = message.value;
  return (
    <p class={news?.refusal ? "message refusal" : "message"} role="status">
      <span key={news?.id}>{news?.words ?? text.play.instruction(view.value.goal)}</span>
    </p>
  );
}
