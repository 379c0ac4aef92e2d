import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameRow, PuzzleName } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { Stars } from "../parts/Stars";
import { Table } from "../parts/Table";
import { useAnswer } from "../parts/useAnswer";
import { review } from "../shell/navigation";
import { t } from "../text";
import { number } from "../text/format";
import { puzzleName } from "../text/names";
import { clock, date, stopwatch } from "../text/time";
import { GamesChart } from "./GamesChart";
import "./PastGames.css";

const PAGE = 20;
const LATEST = { code: "", skip: 0 };

function Progress({ games }: { games: GameRow[] }): JSX.Element {
  const points = (value: (result: GameRow["result"]) => number) =>
    games
      .map(({ result, assist }) => ({ value: value(result), helped: assist !== "none" }))
      .reverse();
  return (
    <div class="charts">
      <GamesChart
        title={t("records-moves-chart")}
        points={points(({ moves, par }) => moves / par)}
        range={[1, 1.5]}
        format={(ratio) => t("records-times-par", { ratio })}
      />
      <GamesChart
        title={t("records-time")}
        points={points(({ timeMs }) => timeMs)}
        range={[0, 1000]}
        format={clock}
      />
      <small>{t("records-legend")}</small>
    </div>
  );
}

function Row({ result, assist, reviewable, ...game }: GameRow): JSX.Element {
  const [name, when] = [puzzleName(result.puzzle), date(game.date)];
  return (
    <tr data-game={game.number}>
      <th scope="row">
        {name} <small>{when}</small>
        {reviewable && (
          <Button
            look="link"
            label={t("play-review")}
            aria-label={t("records-review", { name, when })}
            onPress={() => review(game.number)}
          />
        )}
      </th>
      <td>
        {number(result.moves)} <small>{t("records-game-par", result)}</small>
      </td>
      <td>{stopwatch(result.timeMs)}</td>
      <td>
        {result.stars > 0 ? <Stars count={result.stars} /> : <small>{t("records-helped")}</small>}
      </td>
    </tr>
  );
}

export function PastGames({ played }: { played: PuzzleName[] }): JSX.Element {
  const [chosen, show] = useState(LATEST);
  // Games can go, as when an import is undone, and take the chosen puzzle or page with them.
  const isGone = chosen.code !== "" && !played.some(({ code }) => code === chosen.code);
  const { code, skip } = isGone ? LATEST : chosen;
  const { answer, stale } = useAnswer(
    { records: { type: "games", only: code || null, skip, take: PAGE } },
    view.value.revisions.records,
  );
  const { games = [], total = 0 } = answer ?? {};
  // The caption is of the rows that are showing, while others are on their way.
  const skipped = useRef(0);
  if (!stale) skipped.current = skip;
  const isPastEnd = !stale && skip > 0 && skip >= total;
  useLayoutEffect(() => {
    if (isGone || isPastEnd) show({ code, skip: 0 });
  }, [isGone, isPastEnd]);
  const [first, last] = [skipped.current + 1, skipped.current + games.length];
  return (
    <section>
      <h3>{t("records-games")}</h3>
      <label class="field">
        {t("records-puzzle")}
        <select
          value={code}
          onChange={({ currentTarget }) => show({ code: currentTarget.value, skip: 0 })}
        >
          <option value="">{t("records-all-puzzles")}</option>
          {played.map((puzzle) => (
            <option key={puzzle.code} value={puzzle.code}>
              {puzzleName(puzzle)}
            </option>
          ))}
        </select>
      </label>
      {games.length > 0 && (
        <>
          <Progress games={games} />
          <Table
            caption={t("records-games-caption", { first, last, total })}
            columns={[t("records-game"), t("records-moves"), t("records-time"), t("records-stars")]}
          >
            {games.map((game) => (
              <Row key={game.number} {...game} />
            ))}
          </Table>
        </>
      )}
      {total > PAGE && (
        <div class="actions">
          <Button
            label={t("records-newer")}
            disabled={skip === 0}
            onPress={() => show({ code, skip: skip - PAGE })}
          />
          <Button
            label={t("records-older")}
            disabled={skip + PAGE >= total}
            onPress={() => show({ code, skip: skip + PAGE })}
          />
        </div>
      )}
    </section>
  );
}
