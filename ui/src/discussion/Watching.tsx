import type { JSX } from "preact";
import type { Trace } from "../host";
import { Table } from "../parts/Table";
import { t } from "../text";
import { number } from "../text/format";
import { Steps } from "../workshop/Steps";
import { TraceBoard } from "../workshop/TraceBoard";
import type { Place } from "../workshop/usePlace";

/** A run on the board, which the teacher can stop and step through, and its moves as a table. */
export function Watching({ trace, place }: { trace: Trace; place: Place }): JSX.Element {
  const [made, total] = [place.moment?.made ?? 0, trace.moves.length];
  return (
    <div class="watching">
      <TraceBoard trace={trace} place={place} />
      <div class="toolbar">
        <Steps place={place} stride="move" />
        <p>{t("lesson-place", { made, total })}</p>
      </div>
      {total > 0 && (
        <div class="unseen">
          <Table
            caption={t("history-title")}
            columns={[t("discuss-move-number"), t("discuss-move")]}
          >
            {trace.moves.map((move, at) => (
              <tr key={at}>
                <th scope="row">{number(at + 1)}</th>
                <td>{t("event-moved", move)}</td>
              </tr>
            ))}
          </Table>
        </div>
      )}
    </div>
  );
}
