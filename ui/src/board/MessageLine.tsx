import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { act, type Event } from "../host";
import { board, modeOf, view } from "../host/game";
import { Button } from "../parts/Button";
import { input, roomy } from "../shell/appearance";
import { review } from "../shell/navigation";
import { message } from "../speech/narrator";
import { t } from "../text";
import { greeting, instructions } from "../text/readings";
import "./MessageLine.css";

/** Before the first move, the instructions are worth more than news of these. */
const SLIGHT: (Event["type"] | undefined)[] = ["started", "lifted", "putBack"];

export function MessageLine(): JSX.Element {
  const { thinking, moves, outcome, hint } = board.value;
  const [{ settings }, play] = [view.value, modeOf(view.value, "play")];
  const news = message.value?.topic === "play" ? message.value : undefined;
  const opening =
    moves === 0 && play?.assist !== "practice" && (!news || SLIGHT.includes(news.event));
  const lines = opening
    ? instructions(view.value, input.value)
    : [news?.words ?? greeting(view.value)];
  const classes = ["message", news?.refusal && !thinking && "refusal", settings.coach && "coached"];
  return (
    <div class="news">
      {thinking && <LoaderCircle class="spinner" aria-hidden />}
      <p class={classes.filter(Boolean).join(" ")}>
        {thinking ? t("app-thinking") : lines.join("\n")}
      </p>
      {hint && !thinking && !roomy.value && (
        <Button look="link" label={t("play-why")} onPress={() => act({ type: "why" })} />
      )}
      {play?.canReview && !outcome && (
        <Button label={t("play-review")} onPress={() => review(null)} />
      )}
    </div>
  );
}
