import { ArrowUp, X } from "lucide-preact";
import type { JSX } from "preact";
import { asPupil, type Brief, type Conditions } from "../host";
import { view } from "../host/game";
import { afterPaint } from "../host/pace";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { linkTo } from "../parts/Copy";
import { TextField } from "../parts/TextField";
import { useAnswer } from "../parts/useAnswer";
import { focused } from "../speech/focus";
import { t } from "../text";
import { CONDITIONS } from "../text/names";
import { refusal } from "../text/refusals";
import { Adders } from "./Adders";
import { Sharing, SiteField } from "./Link";
import { codesOf, partsOf, RESTRICTIONS, setCodes, setSetup, setup, withPart } from "./setup";
import { exerciseName } from "./words";
import "./Setter.css";

function Condition({ condition }: { condition: keyof Conditions }): JSX.Element {
  const [name, value] = RESTRICTIONS[condition];
  return (
    <Choice
      legend={t("set-condition", { condition })}
      label={(choice) =>
        choice === "allowed" ? t("set-allowed", { condition }) : t("set-restricted", { condition })
      }
      options={["allowed", "restricted"]}
      value={partsOf(setup.value).has(name) ? "restricted" : "allowed"}
      onChange={(choice) =>
        setSetup(withPart(setup.value, name, choice === "allowed" ? undefined : value))
      }
    />
  );
}

function Puzzles({ brief }: { brief?: Brief }): JSX.Element {
  const codes = codesOf(setup.value);
  if (codes.length === 0) return <p class="muted">{t("set-empty")}</p>;
  const without = (index: number): string[] => codes.filter((_, at) => at !== index);
  const raise = (index: number): void => {
    const others = without(index);
    others.splice(index - 1, 0, codes[index] ?? "");
    setCodes(others);
  };
  const remove = (index: number): void => {
    setCodes(without(index));
    afterPaint(() => focused() ?? document.querySelector<HTMLElement>(".adders select")?.focus());
  };
  return (
    <ol class="listed">
      {codes.map((code, index) => {
        const [name, par] = brief?.puzzles.find(([name]) => name.code === code) ?? [];
        const number = index + 1;
        return (
          <li key={index}>
            <span>
              {name ? exerciseName(name) : code} {par && <small>{t("editor-par", { par })}</small>}
            </span>
            <Button
              look="bare"
              icon={ArrowUp}
              label={t("set-raise", { number })}
              disabled={index === 0}
              onPress={() => raise(index)}
            />
            <Button
              look="bare"
              icon={X}
              label={t("set-remove", { number })}
              onPress={() => remove(index)}
            />
          </li>
        );
      })}
    </ol>
  );
}

export function Setter(): JSX.Element {
  const text = setup.value;
  const { answer, stale } = useAnswer({ type: "link", text });
  const destination = answer?.destination;
  const hasPuzzles = codesOf(text).length > 0;
  const brief = hasPuzzles && destination?.type === "assignment" ? destination.brief : undefined;
  return (
    <section class="card setter">
      <hgroup>
        <h3>{t("set-heading")}</h3>
        <p class="muted">{t("set-about")}</p>
      </hgroup>
      <TextField
        label={t("set-title")}
        dir="auto"
        maxLength={80}
        value={partsOf(text).get("title") ?? ""}
        onInput={(title) => setSetup(withPart(text, "title", title))}
      />
      <div class="cards">
        <Adders />
        <Puzzles brief={brief} />
      </div>
      <div class="conditions">
        {CONDITIONS.map((condition) => (
          <Condition key={condition} condition={condition} />
        ))}
      </div>
      {hasPuzzles && destination?.type === "nowhere" && !stale && (
        <p class="refusal">{refusal(destination.why, view.peek())}</p>
      )}
      {brief && (
        <>
          <p>
            <span class="unseen">{t("set-link")}</span>{" "}
            <code data-link dir="ltr" translate={false}>
              {linkTo(brief.link)}
            </code>
          </p>
          <div class="actions">
            <Sharing brief={brief} />
            <Button
              label={t("set-try")}
              onPress={() => asPupil({ type: "open", text: brief.link })}
            />
          </div>
          <SiteField />
        </>
      )}
    </section>
  );
}
