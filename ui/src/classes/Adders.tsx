/** The ways to add a puzzle to the assignment that is being set. */

import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Appraisal, appraise, ask } from "../host";
import { today } from "../host/today";
import { Button } from "../parts/Button";
import { Select } from "../parts/Select";
import { CodeField } from "../parts/TextField";
import { useAnswer } from "../parts/useAnswer";
import { draft } from "../puzzles/draft";
import { speak } from "../speech/voice";
import { t } from "../text";
import { titleName } from "../text/names";
import { unplayable } from "../text/refusals";
import { addPuzzle, codesOf, setup } from "./setup";
import "./Adders.css";

const TOWERS = Array.from({ length: 10 }, (_, index) => index + 1);

export function Adders(): JSX.Element {
  const [[discs, setDiscs], [chosen, choose]] = [useState(3), useState(0)];
  const [[code, setCode], [fault, setFault]] = [useState(""), useState<string>()];
  const chapters = useAnswer({ type: "puzzles", day: today.value }).answer?.chapters ?? [];
  const names = chapters.flatMap(({ cards }) => cards.map(({ name }) => name));

  const add = async (appraising: Promise<Appraisal | undefined>): Promise<boolean> => {
    const appraisal = (await appraising) ?? { type: "unplayable", why: { type: "searchFailed" } };
    const fault =
      appraisal.type === "playable"
        ? await addPuzzle(appraisal.card.name.code)
        : unplayable(appraisal.why);
    setFault(fault);
    speak(fault ?? t("set-added", { number: codesOf(setup.peek()).length }));
    return !fault;
  };
  const addCode = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await add(appraise(code))) setCode("");
  };
  const editors = async () => (await ask({ type: "draft", draft: draft.peek() }))?.appraisal;
  return (
    <div class="adders">
      <div>
        <Select
          legend={t("set-tower")}
          label={(discs) => t("disc-count", { discs })}
          options={TOWERS}
          value={discs}
          onChange={setDiscs}
        />
        <Button
          icon={Plus}
          label={t("set-add", { kind: "tower" })}
          onPress={() => add(appraise(`classic-${discs}A-${discs}C`))}
        />
      </div>
      <div>
        <Select
          legend={t("set-chapter")}
          label={(index) => titleName(names[index]?.title ?? { type: "other" })}
          options={[...names.keys()]}
          value={chosen}
          onChange={choose}
        />
        <Button
          icon={Plus}
          label={t("set-add", { kind: "chapter" })}
          onPress={() => add(appraise(names[chosen]?.code ?? ""))}
        />
      </div>
      <form onSubmit={addCode}>
        <CodeField label={t("puzzles-code")} value={code} onInput={setCode} />
        <button type="submit" class="button">
          <Plus aria-hidden />
          {t("set-add", { kind: "code" })}
        </button>
      </form>
      <Button icon={Plus} label={t("set-add", { kind: "editor" })} onPress={() => add(editors())} />
      {fault && <p class="refusal">{fault}</p>}
    </div>
  );
}
