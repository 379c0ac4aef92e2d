import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { view } from "../../game";
import type { GameRow, PuzzleName } from "../../host";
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

export function PastGames({ played }: { played: PuzzleName[] }): JSX.Element {
  const [{ name, skip }, show] = useState({ name: "", skip: 0 });
  const only = played.find((puzzle) => words.puzzleName(puzzle) === name) ?? null;
  const { answer } = useAnswer(
    { type: "games", only, skip, take: PAGE },
    view.value.recordsRevision,
  );
  const { games = [], total = 0 } = answer ?? {};
  return (
    <section>
      <h3>{words.games}</h3>
      <label class="field">
        {words.puzzle}
        <select
          value={name}
          onChange={({ currentTarget }) => show({ name: currentTarget.value, skip: 0 })}
        >
          <option value="">{words.allPuzzles}</option>
          {played.map(words.puzzleName).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <Progress games={games} />
      <Table
        caption={words.gamesCaption(skip + 1, skip + games.length, total)}
        columns={words.gameColumns}
      >
        {games.map((game) => (
          <tr key={game.number} data-game={game.number}>
            <th scope="row">
              {words.puzzleName(game.result.puzzle)} <small>{date(game.date)}</small>
            </th>
            <ResultCells result={game.result} note={words.assist[game.assist]} />
          </tr>
        ))}
      </Table>
      {total > PAGE && (
        <div class="actions">
          <Button
            label={words.newer}
            disabled={skip === 0}
            onPress={() => show({ name, skip: skip - PAGE })}
          />
          <Button
            label={words.older}
            disabled={skip + PAGE >= total}
            onPress={() => show({ name, skip: skip + PAGE })}
          />
        </div>
      )}
    </section>
  );
}
