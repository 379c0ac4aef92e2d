import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { message } from "../../speech/announcer";
import { text } from "../../text";

export function MessageLine(): JSX.Element {
  const { goal, pegs, thinking } = view.value;
  const news = message.value;
  const words = thinking ? text.play.thinking : news?.words;
  return (
    <div class="news">
      {thinking && <LoaderCircle class="spinner" aria-hidden />}
      <p class={news?.refusal && !thinking ? "message refusal" : "message"} role="status">
        <span key={news?.id}>{words ?? text.play.instruction(goal, pegs.length)}</span>
      </p>
    </div>
  );
}
