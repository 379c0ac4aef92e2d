/** Every word of a pupil's that the discussion would show, for the teacher to read first. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Brief, type PupilRow, send } from "../host";
import { t } from "../text";
import { commonMistakes } from "./mistakes";
import type { Verdicts } from "./programs";
import "./Words.css";

export function hide({ ids }: PupilRow, isHidden: boolean): void {
  send({ classes: { type: "hide", ids, isHidden } });
}

function Entry({ row, programs }: { row: PupilRow; programs: string[] }): JSX.Element {
  // The tick must not wait for the table to come back.
  const [isHidden, setHidden] = useState(row.isHidden);
  const toggle = (): void => {
    setHidden(!isHidden);
    hide(row, !isHidden);
  };
  return (
    <li data-hidden={isHidden}>
      <div>
        <b>
          <bdi>{row.name}</bdi>
        </b>
        {row.rule && <p dir="auto">{row.rule}</p>}
        {programs.map((code, at) => (
          <pre key={at} dir="ltr" translate={false}>
            {code}
          </pre>
        ))}
      </div>
      <label class="tick unprinted">
        <input
          type="checkbox"
          checked={isHidden}
          aria-label={t("words-hide-of", row)}
          onChange={toggle}
        />
        {t("words-hide")}
      </label>
    </li>
  );
}

type Props = { brief: Brief; rows: PupilRow[]; verdicts: Verdicts };

export function Words({ brief, rows, verdicts }: Props): JSX.Element | null {
  const mistakes = commonMistakes(brief, rows, verdicts);
  const entries = rows
    .map((row) => ({
      row,
      programs: mistakes.filter((each) => each.row === row).map(({ code }) => code),
    }))
    .filter(({ row, programs }) => row.rule || row.isHidden || programs.length > 0);
  if (entries.length === 0) return null;
  return (
    <section class="pupils-words">
      <hgroup>
        <h3>{t("words-heading")}</h3>
        <p class="muted unprinted">{t("words-about")}</p>
      </hgroup>
      <ul class="listed">
        {entries.map((entry) => (
          <Entry key={entry.row.ids.at(-1)} {...entry} />
        ))}
      </ul>
    </section>
  );
}
