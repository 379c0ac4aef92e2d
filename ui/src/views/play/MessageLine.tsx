import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { message } from "../../speech/announcer";
import { text } from "../../text";

export function MessageLine(): JSX.Element {
  const { goal, pegs, moves, thinking } = view.value;
  const news = message.value?.topic === "play" ? message.value : undefined;
  const greeting =
    moves > 0 ? text.events.resumed(view.value) : text.play.instruction(goal, pegs.length);
  const words = thinking ? text.play.thinking : news?.words;
  return (
    <div class="news">
      {thinking && <LoaderCircle class="spinner" aria-hidden />}
      <p class={news?.refusal && !thinking ? "message refusal" : "message"} role="status">
        {words ?? greeting}
      </p>
    </div>
  );
}
