import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ReadyMade } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { useAnswer } from "../parts/useAnswer";
import { openLink } from "../shell/navigation";
import { narrateWith } from "../speech/narrator";
import { t } from "../text";
import { Collector } from "./Collector";
import { replaceDraft } from "./draft";
import { Marks } from "./Marks";
import { classesNarration } from "./news";
import { Setter } from "./Setter";
import { Works } from "./Works";
import "./Class.css";

function ReadyMadeCard({ name, link }: { name: ReadyMade; link: string }): JSX.Element {
  const [title, id] = [t("ready-title", { name }), `ready-${name}`];
  return (
    <section class="card">
      <h3 id={id}>{title}</h3>
      <p class="muted">{t("ready-about", { name })}</p>
      <div class="actions">
        <Button
          label={t("ready-play")}
          aria-describedby={id}
          onPress={() => openLink(`${link}&${new URLSearchParams({ title })}`)}
        />
        <Button
          label={t("ready-set")}
          aria-describedby={id}
          onPress={() => replaceDraft({ type: "readyMade", name, title })}
        />
      </div>
    </section>
  );
}

export function Class(): JSX.Element | null {
  useLayoutEffect(() => narrateWith("classes", classesNarration), []);
  const { draft, revisions } = view.value;
  const { answer } = useAnswer({ classes: { type: "tables" } }, revisions.handIns);
  if (!draft) return null;
  return (
    <div class="page class-page">
      <Collector canUndoDelete={answer?.canUndoDelete ?? false} />
      {answer?.tables.map((table) => (
        <Marks key={table.brief.link} {...table} />
      ))}
      <Setter {...draft} />
      <div class="cards">
        {draft.readyMade.map(([name, link]) => (
          <ReadyMadeCard key={name} name={name} link={link} />
        ))}
      </div>
      <Works />
    </div>
  );
}
