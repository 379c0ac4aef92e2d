import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { view } from "../../game";
import { type GameRow, type PuzzleName, send } from "../../host";
import { text } from "../../text";
import { clock, date } from "../../text/format";
import { Button } from "../parts/Button";
import { Table } from "../parts/Table";
import { useAnswer } from "../parts/useAnswer";
import { Chart } from "./Chart";
import { ResultCells } from "./ResultCells";

const PAGE = 20;
const words = text.records;

function Progress({ games }: { games: GameRow[] }): JSX.Element {
  const points = (value: (result: GameRow["result"]) => number) =>
    games
      .map(({ result, assist }) => ({ value: value(result), helped: assist !== "none" }))
      .reverse();
  return (
    <div class="charts">
      <Chart
        title={words.movesChart}
        points={points(({ moves, par }) => moves / par)}
        range={[1, 1.5]}
        format={words.timesPar}
      />
      <Chart
        title={words.timeChart}
        points={points(({ timeMs }) => timeMs)}
        range={[0, 1000]}
        format={clock}
      />
      <small>{words.legend}</small>
    </div>
  );
}

function Row({ number, result, assist, reviewable, ...game }: GameRow): JSX.Element {
  const [name, when] = [text.puzzles.name(result.puzzle), date(game.date)];
  return (
    <tr data-game={number}>
      <th scope="row">
        {name} <small>{when}</small>
        {reviewable && (
          <Button
            look="link"
            label={text.review.title}
            aria-label={words.review(name, when)}
            onPress={() => send({ type: "review", game: number })}
          />
        )}
      </th>
      <ResultCells result={result} note={words.assist[assist]} />
    </tr>
  );
}

export function PastGames({ played }: { played: PuzzleName[] }): JSX.Element {
  const [{ code, skip }, show] = useState({ code: "", skip: 0 });
  const { answer } = useAnswer(
    { type: "games", only: code || null, skip, take: PAGE },
    view.value.recordsRevision,
  );
  const { games = [], total = 0 } = answer ?? {};
  return (
    <section>
      <h3>{words.games}</h3>
      <label class="field">
        {words.puzzle}
        <select
          value={code}
          onChange={({ currentTarget }) => show({ code: currentTarget.value, skip: 0 })}
        >
          <option value="">{words.allPuzzles}</option>
          {played.map((puzzle) => (
            <option key={puzzle.code} value={puzzle.code}>
              {text.puzzles.name(puzzle)}
            </option>
          ))}
        </select>
      </label>
      <Progress games={games} />
      <Table
        caption={words.gamesCaption(skip + 1, skip + games.length, total)}
        columns={words.gameColumns}
      >
        {games.map((game) => (
          <Row key={game.number} {...game} />
        ))}
      </Table>
      {total > PAGE && (
        <div class="actions">
          <Button
            label={words.newer}
            disabled={skip === 0}
            onPress={() => show({ code, skip: skip - PAGE })}
          />
          <Button
            label={words.older}
            disabled={skip + PAGE >= total}
            onPress={() => show({ code, skip: skip + PAGE })}
          />
        </div>
      )}
    </section>
  );
}
