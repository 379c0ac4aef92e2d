import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  type Appraisal,
  type EditorView,
  PEGS,
  type PuzzlesIntent,
  type RuleSet,
  type RulesName,
  send,
} from "../host";
import { board } from "../host/game";
import { Button } from "../parts/Button";
import { RuleSwitches } from "../parts/RuleSwitches";
import { Stepper } from "../parts/Stepper";
import { Unanswered } from "../parts/Unanswered";
import { useAnswer } from "../parts/useAnswer";
import { play } from "../shell/navigation";
import { speak } from "../speech/voice";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { unplayable } from "../text/refusals";
import { BoardCode, CodeOpener, CodeToCopy } from "./Codes";
import { Placing } from "./Placing";
import "./Editor.css";

/** What was last changed, to be spoken with the par that it leads to. */
let lastChange = "";

function edit(intent: PuzzlesIntent, said: string): void {
  send({ puzzles: intent });
  lastChange = said;
}

const setRules = (rules: RuleSet, said: string): void => edit({ type: "rules", rules }, said);

const count = (discs: number): string => asSentence(t("disc-count", { discs }));

function verdict(appraisal: Appraisal): string {
  return appraisal.type === "playable"
    ? t("editor-par", appraisal.card)
    : unplayable(appraisal.why);
}

function Presets({ current }: { current?: RulesName }): JSX.Element {
  const presets = useAnswer({ puzzles: { type: "presets" } }).answer?.presets ?? [];
  return (
    <div class="actions">
      {presets.map(({ variant: { name, rules } }) => (
        <Button
          key={name}
          label={t("rules-name", { name })}
          aria-pressed={name === current}
          onPress={() => setRules(rules, asSentence(t("rules-name", { name })))}
        />
      ))}
    </div>
  );
}

export function Editor(draft: EditorView): JSX.Element {
  const { rules, start } = draft;
  const { answer, stale, retry } = useAnswer({ puzzles: { type: "code", code: draft.code } });
  const appraisal = answer?.appraisal;
  const card = appraisal?.type === "playable" ? appraisal.card : undefined;
  // Until the answer comes, the code is that of the puzzle before.
  const code = stale ? undefined : card?.name.code;
  useEffect(() => {
    if (!appraisal || stale) return;
    if (lastChange) speak(sentences(lastChange, verdict(appraisal)));
    lastChange = "";
  }, [start, stale]);
  return (
    <div class="page editor">
      <CodeOpener />
      <div class="tools-row">
        <Stepper
          canRemove={draft.canRemoveDisc}
          canAdd={draft.canAddDisc}
          onStep={(by) =>
            edit({ type: by < 0 ? "fewerDiscs" : "moreDiscs" }, count(start.length + by))
          }
        >
          {t("disc-count", { discs: start.length })}
        </Stepper>
        <p class="muted">{t("editor-how")}</p>
        <Button
          look="link"
          label={t("editor-load")}
          onPress={() => edit({ type: "fromBoard" }, count(board.peek().discs))}
        />
      </div>
      <div class="cards">
        {(["start", "goal"] as const).map((end) => (
          <Placing
            key={end}
            end={end}
            pegs={PEGS.slice(0, rules.pegs)}
            places={draft[end]}
            onEdit={edit}
          />
        ))}
      </div>
      <section class="card">
        <h3>{t("rules-title")}</h3>
        <Presets current={card?.name.variant.name} />
        <RuleSwitches rules={rules} onChange={setRules} />
      </section>
      <section class="card share">
        <h3>{t("puzzles-code")}</h3>
        {code && <CodeToCopy code={code} />}
      </section>
      <BoardCode />
      <div class="footer" aria-busy={stale && !retry}>
        {retry ? (
          <Unanswered retry={retry} />
        ) : (
          <>
            <p class={card ? "verdict" : "verdict refusal"}>{appraisal && verdict(appraisal)}</p>
            <Button
              look="primary"
              label={t("editor-play")}
              disabled={!code}
              onPress={() => code && play({ type: "chooseCode", code })}
            />
          </>
        )}
      </div>
    </div>
  );
}
