import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Card, Chapter } from "../host";
import { board, view } from "../host/game";
import { today } from "../host/today";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { Stars } from "../parts/Stars";
import { useAnswer } from "../parts/useAnswer";
import { play } from "../shell/navigation";
import { t } from "../text";
import { Streak } from "./Streak";
import "./Chapters.css";

/** `within` is the heading above it, for those who come to it by Tab. */
function Tile({ card, within, label }: { card: Card; within: string; label: string }): JSX.Element {
  const { code } = card.name;
  return (
    <button
      type="button"
      class="tile"
      data-code={code}
      aria-current={code === board.value.code}
      onClick={() => play({ type: "chooseCode", code })}
    >
      <b>
        <span class="unseen">{within}</span> {label}
      </b>{" "}
      {card.helped ? (
        <span class="badge">{t("puzzles-helped")}</span>
      ) : (
        <Stars count={card.stars} />
      )}
      <span class="ends" dir="ltr" aria-hidden>
        <Diagram pegs={card.start} />
        <ArrowRight />
        <Diagram pegs={card.goal} />
      </span>{" "}
      <small>{t("discs-and-par", { discs: card.name.discs, par: card.par })}</small>
    </button>
  );
}

function Random(): JSX.Element {
  return (
    <section class="card">
      <h3>{t("puzzles-random")}</h3>
      <p class="muted">{t("puzzles-random-about")}</p>
      <div class="levels">
        {(["easy", "medium", "hard", "expert"] as const).map((difficulty) => (
          <Button
            key={difficulty}
            label={t("difficulty", { difficulty })}
            aria-label={t("puzzles-random-name", { difficulty })}
            onPress={() => play({ type: "chooseRandom", difficulty })}
          />
        ))}
      </div>
    </section>
  );
}

function ChapterSection({ name, cards }: Chapter): JSX.Element {
  const stars = cards.reduce((sum, card) => sum + card.stars, 0);
  return (
    <section>
      <h3>
        {t("name-chapter", { chapter: name })}{" "}
        <small class="tally">{t("puzzles-tally", { stars, most: 3 * cards.length })}</small>
      </h3>
      <p class="muted">{t("chapter-idea", { chapter: name })}</p>
      <div class="tiles">
        {cards.map((card, index) => (
          <Tile
            key={card.name.code}
            card={card}
            label={String(index + 1)}
            within={t("name-chapter", { chapter: name })}
          />
        ))}
      </div>
    </section>
  );
}

let scrollTop = 0;

/** The list is long, and each puzzle played leaves it. */
function keepPlace(): () => void {
  const [main, leaving] = [document.querySelector("main"), new AbortController()];
  main?.scrollTo(0, scrollTop);
  const note = (): void => {
    scrollTop = main?.scrollTop ?? 0;
  };
  main?.addEventListener("scroll", note, { signal: leaving.signal });
  return () => leaving.abort();
}

export function Chapters(): JSX.Element | null {
  const [day, { records }] = [today.value, view.value.revisions];
  const { answer } = useAnswer({ puzzles: { type: "puzzles", day } }, records);
  const standing = useAnswer({ records: { type: "daily", day } }, records).answer;
  useLayoutEffect(() => (answer && standing ? keepPlace() : undefined), [!answer || !standing]);
  if (!answer || !standing) return null;
  const { daily, chapters } = answer;
  return (
    <div class="page">
      <div class="cards">
        <section class="card">
          <h3>{t("name-daily")}</h3>
          <p class="muted">{t("puzzles-daily-about")}</p>
          <Tile card={daily} within={t("name-daily")} label={t("rules-name", daily.name.variant)} />
          <Streak daily={standing.daily} />
        </section>
        <Random />
      </div>
      {chapters.map((chapter) => (
        <ChapterSection key={chapter.name} {...chapter} />
      ))}
    </div>
  );
}
