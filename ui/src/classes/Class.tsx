import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { asPupil } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { date } from "../text/time";
import { Collector, remove } from "./Collector";
import { Marks } from "./Marks";
import { Setter } from "./Setter";
import { READY_MADE, setSetup, withPart } from "./setup";
import { titleOf } from "./words";
import "./Class.css";

function ReadyMade({ name }: { name: keyof typeof READY_MADE }): JSX.Element {
  const [title, id] = [t("ready-title", { name }), `ready-${name}`];
  const text = withPart(READY_MADE[name], "title", title);
  const set = (): void => {
    setSetup(text);
    document.querySelector<HTMLElement>(".setter input")?.focus();
  };
  return (
    <section class="card">
      <h3 id={id}>{title}</h3>
      <p class="muted">{t("ready-about", { name })}</p>
      <div class="actions">
        <Button
          label={t("ready-play")}
          aria-describedby={id}
          onPress={() => asPupil({ type: "open", text })}
        />
        <Button label={t("ready-set")} aria-describedby={id} onPress={set} />
      </div>
    </section>
  );
}

function Works(): JSX.Element | null {
  const works = useAnswer({ type: "works" }, view.value.classRevision).answer?.works;
  if (!works?.length) return null;
  return (
    <section class="card">
      <h3>{t("works-heading")}</h3>
      <ul class="listed">
        {works.map(({ id, name, begun, ...brief }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi> <small dir="auto">{titleOf(brief)}</small>{" "}
              <small>{date(begun)}</small>
            </span>
            <Button
              label={t("works-open")}
              aria-label={t("works-open-name", { name })}
              onPress={() => asPupil({ type: "resume", id })}
            />
            <Button
              look="bare"
              icon={Trash2}
              label={t("works-delete-name", { name })}
              onPress={() => remove([id])}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Class(): JSX.Element {
  const tables = useAnswer({ type: "class" }, view.value.classRevision).answer?.tables;
  return (
    <div class="page class-page">
      <Collector />
      {tables?.map((table) => (
        <Marks key={table.brief.link} {...table} />
      ))}
      <Setter />
      <div class="cards">
        <ReadyMade name="pattern" />
        <ReadyMade name="planning" />
      </div>
      <Works />
    </div>
  );
}
