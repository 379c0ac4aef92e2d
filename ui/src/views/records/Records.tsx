import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import type { RecordRow } from "../../host";
import { text } from "../../text";
import { Table } from "../parts/Table";
import { useAnswer } from "../parts/useAnswer";
import { PastGames } from "./PastGames";
import { ResultCells } from "./ResultCells";
import { YourData } from "./YourData";

const words = text.records;

function Bests({ rows }: { rows: RecordRow[] }): JSX.Element {
  if (rows.length === 0) {
    return (
      <p class="empty">
        <Trophy aria-hidden />
        {words.empty}
      </p>
    );
  }
  return (
    <Table caption={words.caption} columns={words.bestColumns}>
      {rows.map((row) => (
        <tr key={row.puzzle.code} data-record={row.puzzle.discs}>
          <th scope="row">
            {row.puzzle.title.type === "tower"
              ? text.play.discs(row.puzzle.discs)
              : text.puzzles.name(row.puzzle)}{" "}
            <small>
              {text.rules.fullName(row.puzzle.variant)} ·{" "}
              {row.puzzle.title.type === "tower"
                ? text.app.difficulty[row.difficulty]
                : text.play.discs(row.puzzle.discs)}
            </small>
          </th>
          <ResultCells result={row} />
        </tr>
      ))}
    </Table>
  );
}

export function Records(): JSX.Element {
  const { answer } = useAnswer({ type: "records" }, view.value.recordsRevision);
  return (
    <main class="page">
      <h2 tabIndex={-1}>{words.title}</h2>
      {answer && (
        <>
          <section>
            <h3>{words.bests}</h3>
            <Bests rows={answer.rows} />
          </section>
          {answer.played.length > 0 && <PastGames played={answer.played} />}
          <YourData
            canClear={answer.rows.length + answer.played.length > 0}
            canRestore={answer.canRestore}
          />
        </>
      )}
    </main>
  );
}
