import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { send } from "../../host";
import { message } from "../../speech/announcer";
import { t } from "../../text";
import { greeting } from "../../text/readings";
import { Button } from "../parts/Button";

export function MessageLine(): JSX.Element {
  const { thinking, canReview, settings } = view.value;
  const news = message.value?.topic === "play" ? message.value : undefined;
  const words = thinking ? t("app-thinking") : news?.words;
  const classes = ["message", news?.refusal && !thinking && "refusal", settings.coach && "coached"];
  return (
    <div class="news">
      {thinking && <LoaderCircle class="spinner" aria-hidden />}
      <p class={classes.filter(Boolean).join(" ")}>{words ?? greeting(view.value)}</p>
      {canReview && (
        <Button label={t("play-review")} onPress={() => send({ type: "review", game: null })} />
      )}
    </div>
  );
}
