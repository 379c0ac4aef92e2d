import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callRoll } from "../classes/roll";
import { useTable } from "../classes/useTable";
import { LONGEST_LIST, send, type TableSummary, wellFormed } from "../host";
import { Unanswered } from "../parts/Unanswered";
import { t } from "../text";
import { compare } from "../text/format";

function Names({
  heading,
  names,
  areIn,
}: {
  heading: string;
  names: string[];
  areIn?: boolean;
}): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul class="roll unbulleted">
        {names.map((name, at) => (
          <li key={at} data-in={!!areIn}>
            {areIn && <Check aria-hidden />}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Who has handed in, and with a class list, who has not. */
export function Roll({ brief: { id, link }, list: stored }: TableSummary): JSX.Element | null {
  const [list, setList] = useState(stored);
  const { table, retry } = useTable(id);
  const names = table?.rows.map(({ name }) => name).sort(compare) ?? [];
  const { listed, others } = callRoll(list, names);
  const whoIs = (isIn: boolean): string[] =>
    listed.filter((pupil) => pupil.isIn === isIn).map(({ name }) => name);
  const [missing, present] = [whoIs(false), listed.length > 0 ? whoIs(true) : others];
  const type = (typed: string): void => {
    setList(typed);
    send({ classes: { type: "list", link, list: wellFormed(typed) } });
  };
  if (!table) return retry ? <Unanswered retry={retry} /> : null;
  return (
    <>
      <Names heading={t("collect-missing", { count: missing.length })} names={missing} />
      <Names heading={t("collect-present", { count: present.length })} names={present} areIn />
      {listed.length > 0 && (
        <Names heading={t("collect-others", { count: others.length })} names={others} areIn />
      )}
      <details>
        <summary>{t("collect-list")}</summary>
        <label class="field">
          {t("collect-list-about")}
          <textarea
            rows={6}
            dir="auto"
            maxLength={LONGEST_LIST}
            value={list}
            spellcheck={false}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
      </details>
    </>
  );
}
