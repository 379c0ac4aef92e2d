import type { JSX } from "preact";
import type { RecordRow } from "../../host";
import { t } from "../../text";
import { number, stopwatch } from "../../text/format";
import { Stars } from "../parts/Stars";

/** Moves, time and stars, as the last three cells of a row. */
export function ResultCells({ result, note }: { result: RecordRow; note?: string }): JSX.Element {
  return (
    <>
      <td>
        {number(result.moves)} <small>{t("records-par", result)}</small>
      </td>
      <td>{stopwatch(result.timeMs)}</td>
      <td>
        {result.stars > 0 && <Stars count={result.stars} />}
        {note && <small>{note}</small>}
      </td>
    </>
  );
}
