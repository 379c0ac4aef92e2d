/** The ready-made lessons, and the way to one's own. */
import { Plus, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { askClass, StartDialog } from "../classes/StartDialog";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { useAnswer } from "../parts/useAnswer";
import { go, teach } from "../shell/navigation";
import { t } from "../text";
import type { Stack } from "../text/board";
import "./Lessons.css";

export type Lesson = "pattern" | "recursion";

const PICTURES: Record<Lesson, Stack[]> = {
  pattern: [
    { peg: "A", discs: [4, 3, 2, 1] },
    { peg: "B", discs: [] },
    { peg: "C", discs: [] },
  ],
  recursion: [
    { peg: "A", discs: [] },
    { peg: "B", discs: [3, 2, 1] },
    { peg: "C", discs: [4] },
  ],
};

function Card({ name }: { name: Lesson }): JSX.Element {
  const [title, id] = [t("ready-title", { name }), `ready-${name}`];
  const brief = useAnswer({ classes: { type: "readyMade", name } }).answer?.brief;
  return (
    <section class="card">
      <div aria-hidden>
        <Diagram pegs={PICTURES[name]} />
      </div>
      <hgroup>
        <h3 id={id}>{title}</h3>
        <p class="for-whom">{t("ready-for", { name })}</p>
        <p class="muted">{t("ready-about", { name })}</p>
      </hgroup>
      <div class="actions">
        <Button
          look={name === "pattern" ? "primary" : "plain"}
          label={t("start-lesson")}
          aria-describedby={id}
          disabled={!brief}
          onPress={() => askClass(`${brief?.link}&${new URLSearchParams({ title })}`, title)}
        />
        <Button
          icon={Printer}
          label={t("ready-plan")}
          aria-describedby={id}
          onPress={() => teach("plan", name)}
        />
      </div>
    </section>
  );
}

export function Lessons(): JSX.Element {
  return (
    <div class="lessons">
      <Card name="pattern" />
      <Card name="recursion" />
      <section class="card">
        <hgroup>
          <h3>{t("ready-own")}</h3>
          <p class="muted">{t("ready-own-about")}</p>
        </hgroup>
        <div class="actions">
          <Button icon={Plus} label={t("ready-new")} onPress={() => go("draft")} />
        </div>
      </section>
      <StartDialog />
    </div>
  );
}
