import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { view } from "../../game";
import type { RuleSet } from "../../host";
import { speak } from "../../speech/voice";
import { text } from "../../text";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { RuleSwitches } from "../parts/RuleSwitches";
import { useAnswer } from "../parts/useAnswer";
import { chooseRules } from "./RulesPicker";

export function RulesEditor(): JSX.Element {
  const [rules, setRules] = useState(view.peek().variant.rules);
  const reply = useAnswer({ type: "offer", rules });
  const answer = reply.stale ? undefined : reply.answer;
  const [words, offer] = [text.rules, answer?.offer];
  const verdict = offer
    ? `${words.offer(offer)}. ${view.peek().lesson ? "" : words.limit(offer)}`
    : words.unsolvable;
  const lastChange = useRef("");
  useEffect(() => {
    // The switch's own state is repeated, because speaking may cut off the reader's account of it.
    if (answer && lastChange.current)
      speak(`${lastChange.current} ${offer ? words.offer(offer) : words.unsolvable}`);
  }, [answer]);
  const edit = (rules: RuleSet, change: string): void => {
    lastChange.current = change;
    setRules(rules);
  };
  return (
    <Dialog title={words.names.forbidden}>
      <RuleSwitches rules={rules} onChange={edit} />
      <p class={answer && !offer ? "verdict refusal" : "verdict"}>
        {answer ? verdict : text.play.thinking}
      </p>
      <Button
        look="primary"
        label={words.start}
        disabled={!offer}
        onPress={() => chooseRules(rules)}
      />
    </Dialog>
  );
}
