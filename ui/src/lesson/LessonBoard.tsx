/** The lesson's board, with what is drawn over it and said under it. */
import { Check, X } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { LiveBoard } from "../board/LiveBoard";
import type { Event, LessonView, PegView } from "../host";
import { board } from "../host/game";
import { Wrapping } from "../parts/Wrapping";
import { layout } from "../shell/appearance";
import { type Message, message } from "../speech/narrator";
import { t } from "../text";
import { runsOf } from "../text/board";
import { number } from "../text/format";
import { explanation, range } from "./words";
import "./LessonBoard.css";

type Props = { lesson: LessonView };

/** News that is not of a step: a refusal, a lifted disc, or the answer to a key. */
const ASIDES: (Event["type"] | undefined)[] = ["refused", "lifted", undefined];

function asideNews(): Message | undefined {
  const news = message.value;
  const isShown = board.value.playback !== "playing";
  return isShown && news?.topic === "learn" && ASIDES.includes(news.event) ? news : undefined;
}

function Ranges({ pegs, moved }: { pegs: PegView[]; moved?: number }): JSX.Element {
  return (
    <ul class="ranges unbulleted" aria-label={t("lesson-stacks")}>
      {pegs.map(({ peg, discs }) => {
        const rest = runsOf(discs.filter((disc) => disc !== moved)).map((run) => range(...run));
        return (
          <li key={peg}>
            <b>{peg}</b> {moved && discs.includes(moved) && <mark>{number(moved)}</mark>}{" "}
            {/* A line must not break after a range's dash. */}
            {rest
              .join(", ")
              .split(" ")
              .map((run) => (
                <Fragment key={run}>
                  <span>{run}</span>{" "}
                </Fragment>
              ))}
          </li>
        );
      })}
    </ul>
  );
}

export function LessonBoard({ lesson }: Props): JSX.Element {
  const [{ pegs, discs, thinking }, { guess, score, last }] = [board.value, lesson];
  const aside = asideNews();
  const verdict = aside || !guess ? "" : guess.agreed ? "right" : "wrong";
  const Mark = guess?.agreed ? Check : X;
  const tooThin = discs > (layout.value === "wide" ? 16 : 7);
  return (
    <>
      <LiveBoard />
      <div class="over-board">
        {score && score.tried > 0 && (
          <p class={`score ${verdict}`}>
            {verdict && <Mark aria-hidden />}
            {t("predict-score", score)}
          </p>
        )}
        {tooThin && <Ranges pegs={pegs} moved={last?.disc} />}
      </div>
      <p class={`message ${aside?.refusal ? "refusal" : verdict}`}>
        <span>
          <Wrapping text={thinking ? t("app-thinking") : (aside?.words ?? explanation(lesson))} />
        </span>
      </p>
    </>
  );
}
