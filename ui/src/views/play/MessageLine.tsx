import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { send } from "../../host";
import { message } from "../../speech/announcer";
import { greeting } from "../../speech/narrate";
import { text } from "../../text";
import { Button } from "../parts/Button";

export function MessageLine(): JSX.Element {
  const { thinking, canReview, settings } = view.value;
  const news = message.value?.topic === "play" ? message.value : undefined;
  const words = thinking ? text.play.thinking : news?.words;
  const classes = ["message", news?.refusal && !thinking && "refusal", settings.coach && "coached"];
  return (
    <div class="news">
      {thinking && <LoaderCircle class="spinner" aria-hidden />}
      <p class={classes.filter(Boolean).join(" ")}>{words ?? greeting(view.value)}</p>
      {canReview && (
        <Button label={text.review.title} onPress={() => send({ type: "review", game: null })} />
      )}
    </div>
  );
}
