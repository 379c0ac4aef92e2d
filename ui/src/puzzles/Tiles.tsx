import { Calendar, Lightbulb } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Card, Chapter, Daily } from "../host";
import { Stars } from "../parts/Stars";
import { play } from "../shell/navigation";
import { t } from "../text";
import { Ends } from "./Ends";
import "./Tiles.css";

type Props = { card: Card; kind: string; isNext?: boolean; children: ComponentChildren };

function Tile({ card, kind, isNext, children }: Props): JSX.Element {
  const { code, discs } = card.name;
  return (
    <button
      type="button"
      class={`tile ${kind}`}
      data-code={code}
      aria-current={isNext}
      onClick={() => play({ type: "chooseCode", code })}
    >
      {children} <small class="size">{t("discs-and-par", { discs, par: card.par })}</small>
    </button>
  );
}

function Won({ stars, helped }: { stars: number; helped: boolean }): JSX.Element {
  if (!helped) return <Stars count={stars} />;
  return (
    <span class="helped">
      <Lightbulb aria-hidden />
      <small>{t("puzzles-helped")}</small>
    </span>
  );
}

/** It shows only what counts for today. */
export function DailyTile({ card, daily }: { card: Card; daily: Daily }): JSX.Element {
  const { result, isAutoSolved } = daily;
  return (
    <Tile card={card} kind={result ? "daily won" : "daily"}>
      <Calendar aria-hidden />
      <b>{t("name-daily")}</b> <small>{t("rules-name", card.name.variant)}</small>{" "}
      {isAutoSolved ? (
        <small class="uncounted">{t("daily-auto-solved")}</small>
      ) : (
        <Won stars={result?.stars ?? 0} helped={result?.stars === 0} />
      )}
      <Ends {...card} />
    </Tile>
  );
}

/** `next` is the code of the puzzle to go on with. */
export function ChapterTiles({ name, cards, next }: Chapter & { next?: string }): JSX.Element {
  const title = t("name-chapter", { chapter: name });
  return (
    <section class="chapter">
      <h3>{title}</h3>
      <div class="tiles">
        {cards.map((card, index) => (
          <Tile
            key={card.name.code}
            card={card}
            kind={card.stars > 0 ? "numbered won" : "numbered"}
            isNext={card.name.code === next}
          >
            <b>
              <span class="unseen">{title}</span> {String(index + 1)}
            </b>{" "}
            <Won {...card} />
            <Ends {...card} />
          </Tile>
        ))}
      </div>
      <small>{t("chapter-idea", { chapter: name })}</small>
    </section>
  );
}
