import { Star } from "lucide-preact";
import type { JSX } from "preact";
import type { Card } from "../host";
import { Button } from "../parts/Button";
import { play } from "../shell/navigation";
import { t } from "../text";
import { number } from "../text/format";
import { titleName } from "../text/names";
import { Ends } from "./Ends";
import "./Continue.css";

type Props = { next: Card | null; stars: number; mostStars: number };

/** The next puzzle of the chapters, and the stars won in them so far. */
export function Continue({ next, stars, mostStars }: Props): JSX.Element {
  return (
    <section class="card continue">
      <header>
        <div id="continue-with">
          <h3>{next ? titleName(next.name.title) : t("puzzles-all-won")}</h3>{" "}
          <small>
            {next
              ? t("discs-and-par", { discs: next.name.discs, par: next.par })
              : t("puzzles-all-won-next")}
          </small>
        </div>
        <p class="tally">
          <Star aria-hidden />
          <span dir="ltr" aria-hidden>{`${number(stars)} / ${number(mostStars)}`}</span>
          <span class="unseen">{t("puzzles-tally", { stars, most: mostStars })}</span>
        </p>
      </header>
      {next && <Ends {...next} />}
      <Button
        look="primary"
        label={t("puzzles-continue")}
        aria-describedby="continue-with"
        onPress={() => play({ type: "nextPuzzle" })}
      />
    </section>
  );
}
