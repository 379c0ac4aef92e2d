import { Keyboard } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LiveBoard } from "../board/LiveBoard";
import { TypedMove } from "../board/TypedMove";
import type { ClimbView } from "../host";
import { board, view } from "../host/game";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { input } from "../shell/appearance";
import { message, readGoal } from "../speech/narrator";
import { t } from "../text";
import { prompt } from "./words";
import "./Level.css";

function Task({ par }: ClimbView): JSX.Element {
  const { goal, variant } = board.value;
  return (
    <button type="button" class="climb-task" onClick={readGoal}>
      <span>
        <b>{t("climb-make")}</b> <span>{t("climb-exactly", { par })}</span>{" "}
        {variant.name !== "classic" && (
          <small>{t("rules-button", { rules: t("rules-name", variant) })}</small>
        )}
      </span>
      <Diagram pegs={goal.pegs} snug />
    </button>
  );
}

function Words(climb: ClimbView): JSX.Element {
  const news = message.value;
  // A refusal, or what was asked to be read, takes the prompt's place until the next move.
  const shown = news?.topic === "climb" && (!news.event || news.event === "refused") && news;
  const isAmiss = shown ? shown.refusal : climb.slip;
  return (
    <p class={isAmiss ? "message refusal" : "message"}>
      {shown ? shown.words : prompt(view.value, climb, input.value)}
    </p>
  );
}

/** A level that is being played: its goal, the board, and how it is going. */
export function Level(climb: ClimbView): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  return (
    <>
      <Task {...climb} />
      <LiveBoard />
      <div class="climb-way">
        <div aria-hidden>
          {Array.from({ length: climb.par }, (_, index) => (
            <i key={index} class={index < climb.made ? "made" : undefined} />
          ))}
        </div>
        <Button
          look="bare"
          icon={Keyboard}
          label={t("history-type")}
          aria-expanded={isTyping}
          onPress={() => setTyping(!isTyping)}
        />
        {isTyping && <TypedMove />}
      </div>
      <Words {...climb} />
    </>
  );
}
