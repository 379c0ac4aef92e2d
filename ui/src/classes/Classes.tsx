/** The teacher's classes, with no result in sight. */
import { Camera, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { AnswerOf, TableSummary } from "../host";
import { Button } from "../parts/Button";
import { teach } from "../shell/navigation";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { day } from "../text/time";
import { Collector } from "./Collector";
import { Outcome } from "./Outcome";
import { Works } from "./Works";
import { handedIn } from "./words";
import "./Classes.css";

function Row(summary: TableSummary): JSX.Element {
  const { brief, date } = summary;
  const [name, lesson] = [brief.class, assignmentName({ title: brief.title })];
  return (
    <li>
      <button type="button" onClick={() => teach("table", brief.id)}>
        <b>
          <bdi>{name || lesson}</bdi>
        </b>{" "}
        <span>{name && <bdi>{lesson}</bdi>}</span> <small>{handedIn(summary)}</small>{" "}
        <small>{day(date)}</small>
        <ChevronRight aria-hidden />
      </button>
    </li>
  );
}

export function Classes({ tables, canUndoDelete }: AnswerOf<"tables">): JSX.Element {
  const latestFirst = [...tables].sort(
    (one, other) => Date.parse(other.date) - Date.parse(one.date),
  );
  return (
    <>
      <section class="classes">
        <header>
          <h3>{t("classes-heading")}</h3>
          <Button icon={Camera} label={t("collect-title")} onPress={() => teach("collect", "")} />
        </header>
        {tables.length === 0 && <p class="muted">{t("classes-none")}</p>}
        {tables.length > 0 && (
          <ul class="unbulleted">
            {latestFirst.map((summary) => (
              <Row key={summary.brief.id} {...summary} />
            ))}
          </ul>
        )}
        <Collector />
        <Outcome list="handIns" canUndo={canUndoDelete} />
      </section>
      <Works />
    </>
  );
}
