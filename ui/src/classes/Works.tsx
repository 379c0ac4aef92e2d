import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { date } from "../text/time";
import { Outcome, remove } from "./Outcome";

/** What pupils have done on this device. */
export function Works(): JSX.Element | null {
  const { answer } = useAnswer({ assignment: { type: "works" } }, view.value.revisions.works);
  if (!answer || (answer.works.length === 0 && !answer.canUndoDelete)) return null;
  return (
    <section class="card">
      <h3>{t("works-heading")}</h3>
      <Outcome list="works" canUndo={answer.canUndoDelete} />
      <ul class="listed">
        {answer.works.map(({ id, name, begun, ...brief }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi> <small dir="auto">{assignmentName(brief)}</small>{" "}
              <small>{date(begun)}</small>
            </span>
            <Button
              label={t("works-open")}
              aria-label={t("works-open-name", { name })}
              onPress={() => send({ assignment: { type: "resume", id } })}
            />
            <Button
              look="bare"
              icon={Trash2}
              label={t("works-delete-name", { name })}
              onPress={() => remove("works", { assignment: { type: "delete", id } })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
