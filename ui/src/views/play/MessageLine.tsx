import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { message } from "../../speech/announcer";
import { greeting } from "../../speech/narrate";
import { text } from "../../text";

export function MessageLine(): JSX.Element {
  const { thinking } = view.value;
  const news = message.value?.topic === "play" ? message.value : undefined;
  const words = thinking ? text.play.thinking : news?.words;
  return (
    <div class="news">
      {thinking && <LoaderCircle class="spinner" aria-hidden />}
      <p class={news?.refusal && !thinking ? "message refusal" : "message"}>
        {words ?? greeting(view.value)}
      </p>
    </div>
  );
}
