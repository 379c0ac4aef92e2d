import type { JSX } from "preact";
import { ClimbCard } from "../climb/ClimbCard";
import { view } from "../host/game";
import { today } from "../host/today";
import { Button } from "../parts/Button";
import { useAnswer } from "../parts/useAnswer";
import { play } from "../shell/navigation";
import { t } from "../text";
import { Continue } from "./Continue";
import { Streak } from "./Streak";
import { ChapterTiles, DailyTile } from "./Tiles";
import "./Chapters.css";

function Random(): JSX.Element {
  return (
    <section class="random">
      <h3>{t("puzzles-random")}</h3>
      <small>{t("puzzles-random-about")}</small>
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

export function Chapters(): JSX.Element | null {
  const [day, { records }] = [today.value, view.value.revisions];
  const { answer } = useAnswer({ puzzles: { type: "puzzles", day } }, records);
  const standing = useAnswer({ records: { type: "daily", day } }, records).answer;
  if (!answer || !standing) return null;
  return (
    <div class="page">
      <div class="starts">
        <Continue {...answer} />
        <div class="every-day">
          <DailyTile card={answer.daily} daily={standing.daily} />
          <ClimbCard />
          <Streak daily={standing.daily} />
        </div>
      </div>
      {answer.chapters.map((chapter) => (
        <ChapterTiles key={chapter.name} {...chapter} next={answer.next?.name.code} />
      ))}
      <Random />
    </div>
  );
}
