import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RuleSet } from "../host";
import { board, modeOf, view } from "../host/game";
import { Button } from "../parts/Button";
import { RuleSwitches } from "../parts/RuleSwitches";
import { Unanswered } from "../parts/Unanswered";
import { useAnswer } from "../parts/useAnswer";
import { Wrapping } from "../parts/Wrapping";
import { Dialog } from "../shell/Dialog";
import { speak } from "../speech/voice";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { chooseRules } from "./RulesPicker";

export function RulesEditor(): JSX.Element {
  const [rules, setRules] = useState(board.peek().variant.rules);
  const reply = useAnswer({ puzzles: { type: "offer", rules } });
  const answer = reply.stale ? undefined : reply.answer;
  const offer = answer?.offer;
  const size = offer ? t("discs-and-par", { ...offer, par: BigInt(offer.par) }) : undefined;
  const verdict =
    offer && size
      ? sentences(asSentence(size), !modeOf(view.peek(), "lesson") && t("rules-limit", offer))
      : t("rules-unsolvable");
  const lastChange = useRef("");
  useEffect(() => {
    // The switch's own state is repeated, because speaking may cut off the reader's account of it.
    if (answer && lastChange.current) speak(sentences(lastChange.current, size ?? verdict));
  }, [answer]);
  const edit = (rules: RuleSet, change: string): void => {
    lastChange.current = change;
    setRules(rules);
  };
  return (
    <Dialog title={t("rules-name", { name: "forbidden" })}>
      <RuleSwitches rules={rules} onChange={edit} />
      {reply.retry ? (
        <Unanswered retry={reply.retry} />
      ) : (
        <>
          <p class={answer && !offer ? "verdict refusal" : "verdict"}>
            <Wrapping text={answer ? verdict : t("app-thinking")} />
          </p>
          <Button
            look="primary"
            label={t("rules-start")}
            disabled={!offer}
            onPress={() => chooseRules(rules)}
          />
        </>
      )}
    </Dialog>
  );
}
