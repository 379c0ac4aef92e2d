import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import type { RecordRow } from "../../host";
import { text } from "../../text";
import { number, stopwatch } from "../../text/format";
import { Stars } from "../parts/Stars";
import { useAnswer } from "../parts/useAnswer";

function Bests({ rows }: { rows: RecordRow[] }): JSX.Element {
  const words = text.records;
  if (rows.length === 0) {
    return (
      <p class="empty">
        <Trophy aria-hidden />
        {words.empty}
      </p>
    );
  }
  return (
    <table class="data">
      <caption>{words.caption}</caption>
      <thead>
        <tr>
          {[words.puzzle, words.moves, words.time, words.stars].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ variant, discs, difficulty, moves, par, timeMs, stars }) => (
          <tr key={text.rules.fullName(variant) + discs} data-record={discs}>
            <th scope="row">
              {text.play.discs(discs)}{" "}
              <small>
                {text.rules.fullName(variant)} · {text.app.difficulty[difficulty]}
              </small>
            </th>
            <td>
              {number(moves)} <small>{words.par(number(par))}</small>
            </td>
            <td>{stopwatch(timeMs)}</td>
            <td>
              <Stars count={stars} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Records(): JSX.Element {
  const rows = useAnswer({ type: "records" })?.rows;
  return (
    <main class="page">
      <h2>{text.records.title}</h2>
      {rows && <Bests rows={rows} />}
    </main>
  );
}
