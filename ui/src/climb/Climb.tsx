import { Heart, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type ClimbView, send } from "../host";
import { modeOf, view } from "../host/game";
import { Button } from "../parts/Button";
import { go } from "../shell/navigation";
import { narrateWith } from "../speech/narrator";
import { t } from "../text";
import { Ending } from "./Ending";
import { Level } from "./Level";
import { climbNarration } from "./narration";
import "./Climb.css";

/** The level's number has an element of its own, wherever a language puts it. */
function Heading({ level }: ClimbView): JSX.Element {
  const [before, after] = t("climb-level", { level }).split(/\d(?:.*\d)?/);
  return (
    <h2 tabIndex={-1}>
      <span>{before}</span>
      <span data-stat="level" translate={false}>
        {String(level)}
      </span>
      <span>{after}</span>
    </h2>
  );
}

function Hearts({ hearts, mostHearts }: ClimbView): JSX.Element {
  return (
    <div class="hearts" role="img" aria-label={t("climb-hearts", { hearts })}>
      {Array.from({ length: mostHearts }, (_, index) => (
        <Heart key={index} class={index < hearts ? undefined : "lost"} aria-hidden />
      ))}
    </div>
  );
}

function Bar(climb: ClimbView): JSX.Element {
  const { isRetry } = climb;
  return (
    <div class="climb-bar">
      <Button
        look="bare"
        icon={X}
        label={isRetry ? t("play-end-practice") : t("climb-leave")}
        onPress={() => (isRetry ? send({ climb: { type: "endRetry" } }) : go("chapters"))}
      />
      <Heading {...climb} />
      {isRetry ? <span class="badge">{t("play-practice")}</span> : <Hearts {...climb} />}
    </div>
  );
}

export default function Climb(): JSX.Element | null {
  useLayoutEffect(() => narrateWith("climb", climbNarration), []);
  const climb = modeOf(view.value, "climb");
  if (!climb) return null;
  return (
    <main class="climb" data-stage={climb.stage}>
      <Bar {...climb} />
      {climb.stage === "over" ? <Ending {...climb} /> : <Level {...climb} />}
      {climb.waiting !== null && !climb.isRetry && (
        <Button
          look="quiet"
          icon={Undo2}
          label={t("climb-resume", { level: climb.waiting })}
          onPress={() => send({ climb: { type: "resume" } })}
        />
      )}
    </main>
  );
}
