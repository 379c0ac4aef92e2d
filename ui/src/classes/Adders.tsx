/** The ways to add a puzzle to the assignment that is being set. */

import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { wellFormed } from "../host";
import { today } from "../host/today";
import { Button } from "../parts/Button";
import { Select } from "../parts/Select";
import { CodeField } from "../parts/TextField";
import { useAnswer } from "../parts/useAnswer";
import { useEvents } from "../parts/useEvents";
import { t } from "../text";
import { titleName } from "../text/names";
import { refusal } from "../text/refusals";
import { editDraft } from "./draft";
import "./Adders.css";

const TOWERS = Array.from({ length: 10 }, (_, index) => index + 1);

export function Adders(): JSX.Element {
  const [[discs, setDiscs], [chosen, choose]] = [useState(3), useState(0)];
  const [[code, setCode], [fault, setFault]] = [useState(""), useState<string>()];
  const { answer } = useAnswer({ puzzles: { type: "puzzles", day: today.value } });
  const names = answer?.chapters.flatMap(({ cards }) => cards.map(({ name }) => name)) ?? [];

  /** The code that the game has yet to take or refuse. With `null`, it is the editor's puzzle. */
  const asked = useRef<string | null | undefined>(undefined);
  const add = (code: string | null): void => {
    asked.current = code;
    editDraft({ type: "add", code: code && wellFormed(code) });
  };
  useEvents((event, view) => {
    if (asked.current === undefined || (event.type !== "added" && event.type !== "refused")) return;
    setFault(event.type === "refused" ? refusal(event.why, view) : undefined);
    if (event.type === "added" && asked.current === code) setCode("");
    asked.current = undefined;
  });
  const addCode = (event: Event): void => {
    event.preventDefault();
    add(code);
  };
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
          onPress={() => add(`classic-${discs}A-${discs}C`)}
        />
      </div>
      <div>
        {/* Filled in place, it would be read out over the page's heading. */}
        <Select
          key={names.length}
          legend={t("set-chapter")}
          label={(index) => titleName(names[index]?.title ?? { type: "other" })}
          options={[...names.keys()]}
          value={chosen}
          onChange={choose}
        />
        <Button
          icon={Plus}
          label={t("set-add", { kind: "chapter" })}
          onPress={() => add(names[chosen]?.code ?? "")}
        />
      </div>
      <form onSubmit={addCode}>
        <CodeField label={t("puzzles-code")} value={code} onInput={setCode} />
        <button type="submit" class="button">
          <Plus aria-hidden />
          {t("set-add", { kind: "code" })}
        </button>
      </form>
      <Button icon={Plus} label={t("set-add", { kind: "editor" })} onPress={() => add(null)} />
      {fault && <p class="refusal">{fault}</p>}
    </div>
  );
}
