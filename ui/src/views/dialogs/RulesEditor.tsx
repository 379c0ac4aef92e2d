import { ArrowRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { view } from "../../game";
import { PEGS, type Peg, type RuleSet } from "../../host";
import { speak } from "../../speech/voice";
import { text } from "../../text";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { useAnswer } from "../parts/useAnswer";
import { chooseRules } from "./RulesPicker";

type ArrowProps = {
  from: Peg;
  to: Peg;
  rules: RuleSet;
  onChange: (rules: RuleSet, change: string) => void;
};

function Arrow({ from, to, rules, onChange }: ArrowProps): JSX.Element {
  const others = rules.forbidden.filter((pair) => pair[0] !== from || pair[1] !== to);
  const allowed = others.length === rules.forbidden.length;
  return (
    <button
      type="button"
      class="button"
      role="switch"
      aria-checked={allowed}
      aria-label={text.rules.arrow(from, to)}
      onClick={() =>
        onChange(
          { ...rules, forbidden: allowed ? [...others, [from, to]] : others },
          text.rules.switched(from, to, !allowed),
        )
      }
    >
      {from}
      {allowed ? <ArrowRight aria-hidden /> : <X aria-hidden />}
      {to}
    </button>
  );
}

export function RulesEditor(): JSX.Element {
  const [rules, setRules] = useState(view.peek().variant.rules);
  const reply = useAnswer({ type: "offer", rules });
  const answer = reply.stale ? undefined : reply.answer;
  const [pegs, words, offer] = [PEGS.slice(0, rules.pegs), text.rules, answer?.offer];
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
    <Dialog title={words.names.forbidden} class="editor">
      <Choice
        words={words.pegs}
        options={["3", "4"]}
        value={rules.pegs === 3 ? "3" : "4"}
        onChange={(count) => edit({ ...rules, pegs: Number(count) }, "")}
      />
      <div class="choice">
        <p aria-hidden>{words.allowed}</p>
        <fieldset aria-label={words.allowed} style={{ "--columns": rules.pegs - 1 }}>
          {pegs.flatMap((from) =>
            pegs
              .filter((to) => to !== from)
              .map((to) => (
                <Arrow key={from + to} from={from} to={to} rules={rules} onChange={edit} />
              )),
          )}
        </fieldset>
      </div>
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
