import { X } from "lucide-preact";
import type { JSX } from "preact";
import { PEGS } from "../host";
import { Diagram } from "../parts/Diagram";
import { list, t } from "../text";
import { sentences } from "../text/format";
import { hasKeyboard, input } from "./appearance";
import { Dialog } from "./Dialog";
import { basicRules, shortcuts } from "./words";
import "./Help.css";

/** The goal, a move of one disc, and what is never allowed. */
const PICTURES = [
  [[], [], [3, 2, 1]],
  [[3, 2], [], [1]],
  [[3], [], [1, 2]],
].map((stacks) => PEGS.slice(0, 3).map((peg, index) => ({ peg, discs: stacks[index] ?? [] })));

function Keys(): JSX.Element {
  return (
    <table>
      <caption>{t("help-keys")}</caption>
      <thead class="unseen">
        <tr>
          <th scope="col">{t("help-column-key")}</th>
          <th scope="col">{t("help-column-action")}</th>
        </tr>
      </thead>
      <tbody>
        {shortcuts().map(([keys, action]) => (
          <tr key={action}>
            <th scope="row">{keys.map(({ cap }) => [<kbd key={cap}>{cap}</kbd>, " "])}</th>
            <td>{action}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help(): JSX.Element {
  const [rules, keyboard] = [basicRules(), hasKeyboard.value];
  const keysAloud = (keyboard ? shortcuts() : []).map(([keys, action]) =>
    t("help-row-aloud", { action, keys: list(keys.map(({ aloud }) => aloud)) }),
  );
  const description = sentences(...rules, t("help-put-back"), ...keysAloud);
  return (
    <Dialog title={t("help-title")} class="help" description={description}>
      <ol>
        {rules.map((rule, index) => (
          <li key={rule}>
            <div aria-hidden>
              <Diagram pegs={PICTURES[index] ?? []} />
              {index === rules.length - 1 && <X class="refusal" />}
            </div>
            {rule}
          </li>
        ))}
      </ol>
      <p>{sentences(t("help-moving", { input: input.value }), t("help-put-back"))}</p>
      <p>{t("help-scoring")}</p>
      <p>{t("help-puzzles")}</p>
      {keyboard && <Keys />}
    </Dialog>
  );
}
