import type { JSX } from "preact";
import type { Marked, Marking } from "../host";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { play } from "../shell/navigation";
import { t } from "../text";
import { Lines } from "./Lines";
import { assumed, explanations, faultyLine, gradeOf, headline, replayNote } from "./words";
import "./Verdict.css";

export function Explanations({ marked }: { marked: Marked }): JSX.Element {
  return (
    <>
      {explanations(marked).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

export function Details({ marked }: { marked: Marked }): JSX.Element {
  const { grade, code, position, assumptions, replay, cut } = marked;
  const note = replayNote(marked);
  const watch = (moves: string): void => play({ type: "chooseList", code, moves, cut });
  return (
    <>
      {(grade === "illegal" || grade === "unfinished") && (
        <figure class="position">
          <Diagram pegs={position} />
          <figcaption class="muted">{t("checker-position", { grade })}</figcaption>
        </figure>
      )}
      {assumptions.length > 0 && (
        <div class="assumptions muted">
          <h4>{t("assumed-title")}</h4>
          <ul>
            {assumptions.map(assumed).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
      {note && <p class="muted">{note}</p>}
      {replay.type === "ready" && replay.count > 0 && (
        <Button look="primary" label={t("checker-replay")} onPress={() => watch(replay.moves)} />
      )}
    </>
  );
}

/** What the checker makes of one list. */
export function Verdict({ marking, list }: { marking: Marking; list: string }): JSX.Element {
  const marked = marking.type === "marked" ? marking.marked : undefined;
  return (
    <section class="card marking" data-grade={gradeOf(marking)}>
      <h3>{headline(marking)}</h3>
      {marked && <Explanations marked={marked} />}
      {marked && <Details marked={marked} />}
      {(marked || faultyLine(marking)) && <Lines source={list} marking={marking} />}
    </section>
  );
}
