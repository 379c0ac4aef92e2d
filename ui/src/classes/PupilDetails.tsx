/** All that one pupil handed in, and the place to correct their name. */
import type { JSX } from "preact";
import { type PupilRow, send, wellFormed } from "../host";
import { Button } from "../parts/Button";
import { Refusal } from "../parts/Refusal";
import { TextField } from "../parts/TextField";
import { Dialog } from "../shell/Dialog";
import { closeDialog } from "../shell/navigation";
import { t } from "../text";
import { sentences } from "../text/format";
import { date } from "../text/time";
import { visit } from "../workshop/visitor";
import { judgementAloud } from "../workshop/words";
import { type Marked, replay } from "./columns";
import { outcomeOf, particulars, predicted, puzzleTitle, verdictOf } from "./words";
import "./dialogs.css";

type Props = Marked & { row: PupilRow };

function Rename({ name, ids }: PupilRow): JSX.Element {
  const rename = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const typed = wellFormed(String(new FormData(event.currentTarget).get("name")));
    send({ classes: { type: "rename", ids, name: typed } });
    if (typed.trim()) closeDialog();
  };
  return (
    <form onSubmit={rename}>
      <TextField
        label={t("pupil-name")}
        name="name"
        dir="auto"
        maxLength={60}
        defaultValue={name}
      />
      <Refusal only="badName" />
      <button type="submit" class="button">
        {t("mark-rename")}
      </button>
    </form>
  );
}

function Programs({ brief, row, verdicts }: Props): JSX.Element[] {
  return brief.exercises.map((exercise, at) => {
    const [code, judgement] = [row.programs[at], verdicts.of(row, at)];
    const setup = { exercise, call: null };
    return (
      <section key={exercise}>
        <h3>{t("workshop-title", { exercise })}</h3>
        <p>{judgement ? judgementAloud(judgement) : verdictOf(code)}</p>
        {code && (
          <pre dir="ltr" translate={false}>
            {code}
          </pre>
        )}
        {code && judgement && (
          <Button
            label={t("mark-open-program")}
            onPress={() => visit({ name: row.name, code, setup, judgement, from: "table" })}
          />
        )}
      </section>
    );
  });
}

export function PupilDetails(props: Props): JSX.Element {
  const { brief, row } = props;
  return (
    <Dialog title={row.name} class="teach-dialog pupil-details">
      <small>
        {t("mark-begun", { date: date(row.begun) })}
        {row.ids.length > 1 && [<br key="break" />, t("mark-later", { count: row.ids.length })]}
      </small>
      <Rename {...row} />
      {brief.puzzles.map(([name], at) => {
        const figures = row.results[at];
        return (
          <div key={at}>
            <h3>{puzzleTitle(name)}</h3>
            {figures?.moves ? (
              <Button
                look="link"
                label={outcomeOf(figures)}
                onPress={() => replay(name.code, figures)}
              />
            ) : (
              <p>{figures ? outcomeOf(figures) : t("mark-untried")}</p>
            )}
            {figures && <p class="muted">{particulars(figures)}</p>}
          </div>
        );
      })}
      <Programs {...props} />
      {(row.rule || row.predictions.some(({ answer }) => answer)) && (
        <section>
          <h3>{t("words-heading")}</h3>
          <p dir="auto">{row.rule}</p>
          <p>{sentences(...row.predictions.map(predicted))}</p>
        </section>
      )}
    </Dialog>
  );
}
