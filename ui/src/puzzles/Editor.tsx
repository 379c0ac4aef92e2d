import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  type Appraisal,
  appraise,
  type Draft,
  PEGS,
  type Peg,
  type PegView,
  type RuleSet,
  type RulesName,
} from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { CopyCode, CopyLink } from "../parts/Copy";
import { RuleSwitches } from "../parts/RuleSwitches";
import { Stepper } from "../parts/Stepper";
import { Unanswered } from "../parts/Unanswered";
import { useAnswer } from "../parts/useAnswer";
import { play } from "../shell/navigation";
import { speak } from "../speech/voice";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { unplayable } from "../text/refusals";
import { changeDraft, draft } from "./draft";
import { Placing } from "./Placing";
import "./Editor.css";

/** What was last changed, to be spoken with the par that it leads to. */
let lastChange = "";

function edit(change: Partial<Draft>, said: string): void {
  changeDraft(change);
  lastChange = said;
}

function setRules(rules: RuleSet, said: string): void {
  const kept = (peg: Peg): Peg => (PEGS.indexOf(peg) < rules.pegs ? peg : "C");
  edit({ rules, start: draft.value.start.map(kept), goal: draft.value.goal.map(kept) }, said);
}

/** A new disc is the largest, and goes under the one that was. */
function changeDiscs(by: -1 | 1): void {
  const resized = (pegs: Peg[]): Peg[] =>
    by < 0 ? pegs.slice(0, -1) : [...pegs, ...pegs.slice(-1)];
  const [start, goal] = [resized(draft.value.start), resized(draft.value.goal)];
  edit({ start, goal }, asSentence(t("disc-count", { discs: start.length })));
}

async function loadFromBoard(): Promise<void> {
  const appraisal = await appraise(view.peek().code);
  if (appraisal.type !== "playable") return speak(unplayable(appraisal.why));
  const { name, start, goal } = appraisal.card;
  const places = (stacks: PegView[]): Peg[] =>
    Array.from(
      { length: name.discs },
      (_, index) => stacks.find(({ discs }) => discs.includes(index + 1))?.peg ?? "A",
    );
  edit(
    { rules: name.variant.rules, start: places(start), goal: places(goal) },
    asSentence(t("disc-count", name)),
  );
}

function verdict(appraisal: Appraisal): string {
  return appraisal.type === "playable"
    ? t("editor-par", appraisal.card)
    : unplayable(appraisal.why);
}

function Presets({ current }: { current?: RulesName }): JSX.Element {
  const presets = useAnswer({ type: "presets" }).answer?.presets ?? [];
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

export function Editor(): JSX.Element {
  const { rules, start } = draft.value;
  const { answer, stale, retry } = useAnswer({ type: "draft", draft: draft.value });
  const appraisal = answer?.appraisal;
  const card = appraisal?.type === "playable" ? appraisal.card : undefined;
  // Until the answer comes, the code is that of the puzzle before.
  const code = stale ? undefined : card?.name.code;
  useEffect(() => {
    if (!appraisal || stale) return;
    if (lastChange) speak(sentences(lastChange, verdict(appraisal)));
    lastChange = "";
  }, [draft.value, stale]);
  return (
    <div class="page editor">
      <div class="tools-row">
        <Stepper
          canRemove={start.length > 1}
          canAdd={start.length < (answer?.mostDiscs ?? 0)}
          onStep={changeDiscs}
        >
          {t("disc-count", { discs: start.length })}
        </Stepper>
        <p class="muted">{t("editor-how")}</p>
        <Button look="link" label={t("editor-load")} onPress={loadFromBoard} />
      </div>
      <div class="cards">
        {(["start", "goal"] as const).map((end) => (
          <Placing
            key={end}
            end={end}
            pegs={PEGS.slice(0, rules.pegs)}
            places={draft.value[end]}
            onChange={(places, said) => edit({ [end]: places }, said)}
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
        {code && (
          <div class="actions">
            <code>{code}</code>
            <CopyCode code={code} />
            <CopyLink code={code} />
          </div>
        )}
      </section>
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
