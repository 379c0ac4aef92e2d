import { ArrowUp, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Brief, type Conditions, type DraftView, wellFormed } from "../host";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { linkTo } from "../parts/Copy";
import { TextField } from "../parts/TextField";
import { openLink } from "../shell/navigation";
import { t } from "../text";
import { CONDITIONS } from "../text/names";
import { Adders } from "./Adders";
import { chosen, editDraft, replaceDraft } from "./draft";
import { Sharing, SiteField } from "./Link";
import { exerciseName } from "./words";
import "./Setter.css";

/** It shows what is typed until it is left, since the game's title is trimmed and a little behind. */
function TitleField({ title }: { title: string }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      label={t("set-title")}
      dir="auto"
      maxLength={80}
      value={typed ?? title}
      onInput={(text) => {
        setTyped(text);
        editDraft({ type: "title", title: wellFormed(text) });
      }}
      // A visit to another window does not leave it.
      onBlur={({ target }) => target === document.activeElement || setTyped(undefined)}
    />
  );
}

function ConditionChoices({ conditions }: { conditions: Conditions }): JSX.Element {
  useLayoutEffect(() => {
    const forget = (): void => {
      chosen.value = undefined;
    };
    // They may be changed from another window, or another page.
    addEventListener("blur", forget);
    return () => {
      removeEventListener("blur", forget);
      forget();
    };
  }, []);
  const choose = (condition: keyof Conditions, isAllowed: boolean): void => {
    chosen.value = { ...(chosen.value ?? conditions), [condition]: isAllowed };
    editDraft({ type: "conditions", conditions: chosen.value });
  };
  return (
    <div class="conditions">
      {CONDITIONS.map((condition) => (
        <Choice
          key={condition}
          legend={t("set-condition", { condition })}
          label={(choice) =>
            choice === "allowed"
              ? t("set-allowed", { condition })
              : t("set-restricted", { condition })
          }
          options={["allowed", "restricted"]}
          value={(chosen.value ?? conditions)[condition] ? "allowed" : "restricted"}
          onChange={(choice) => choose(condition, choice === "allowed")}
        />
      ))}
    </div>
  );
}

function Puzzles({ puzzles }: Brief): JSX.Element {
  const remove = (index: number): void => {
    editDraft({ type: "remove", index });
    // The rows move up under the focus, so only the last one's button goes.
    if (index === puzzles.length - 1)
      document.querySelector<HTMLElement>(".adders select")?.focus();
  };
  return (
    <ol class="listed">
      {puzzles.map(([name, par], index) => {
        const number = index + 1;
        return (
          <li key={index}>
            <span>
              {exerciseName(name)} <small>{t("editor-par", { par })}</small>
            </span>
            <Button
              look="bare"
              icon={ArrowUp}
              label={t("set-raise", { number })}
              disabled={index === 0}
              onPress={() => editDraft({ type: "raise", index })}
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

export function Setter({ title, conditions, brief, canGoBack }: DraftView): JSX.Element {
  return (
    <section class="card setter">
      <hgroup>
        <h3>{t("set-heading")}</h3>
        <p class="muted">{t("set-about")}</p>
      </hgroup>
      {canGoBack && (
        <div class="actions">
          <Button
            icon={Undo2}
            label={t("set-back")}
            onPress={() => replaceDraft({ type: "back" })}
          />
        </div>
      )}
      <TitleField title={title} />
      <div class="cards">
        <Adders />
        {brief ? <Puzzles {...brief} /> : <p class="muted">{t("set-empty")}</p>}
      </div>
      <ConditionChoices conditions={conditions} />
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
            <Button label={t("set-try")} onPress={() => openLink(brief.link)} />
          </div>
          <SiteField />
        </>
      )}
    </section>
  );
}
