import { ArrowUp, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Brief,
  type Conditions,
  type DraftView,
  EXERCISES,
  type Exercise,
  wellFormed,
} from "../host";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { TextField } from "../parts/TextField";
import { openLink } from "../shell/navigation";
import { t } from "../text";
import { assignmentName, CONDITIONS } from "../text/names";
import { Adders } from "./Adders";
import { chosen, editDraft, replaceDraft } from "./draft";
import { askClass, StartDialog } from "./StartDialog";
import { Subpage } from "./Subpage";
import { puzzleTitle } from "./words";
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

/** The form may be on the projector, so a hidden par is hidden here too. */
function Puzzles({ puzzles, conditions }: Brief): JSX.Element {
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
              {puzzleTitle(name)} {conditions.par && <small>{t("editor-par", { par })}</small>}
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

function Exercises({ exercises }: { exercises: Exercise[] }): JSX.Element {
  return (
    <details open={useRef(exercises.length > 0).current}>
      <summary>{t("set-exercises")}</summary>
      <div class="conditions">
        {EXERCISES.map((exercise) => (
          <label key={exercise} class="tick">
            <input
              type="checkbox"
              checked={exercises.includes(exercise)}
              onChange={({ currentTarget }) =>
                editDraft({ type: "exercise", exercise, isSet: currentTarget.checked })
              }
            />
            {t("workshop-title", { exercise })}
          </label>
        ))}
      </div>
    </details>
  );
}

const TEMPLATES = ["planning", "pattern"] as const;

export function Setter({ title, conditions, brief, canGoBack }: DraftView): JSX.Element {
  return (
    <Subpage title={t("set-heading")} about={t("set-about")} class="setter">
      <section>
        <h3>{t("set-templates")}</h3>
        <div class="actions">
          {TEMPLATES.map((name) => {
            const title = t("ready-title", { name });
            return (
              <Button
                key={name}
                label={title}
                onPress={() => replaceDraft({ type: "readyMade", name, title })}
              />
            );
          })}
          {canGoBack && (
            <Button
              icon={Undo2}
              label={t("set-back")}
              onPress={() => replaceDraft({ type: "back" })}
            />
          )}
        </div>
        <small>{t("set-planning-about")}</small>
      </section>
      <section class="card">
        <TitleField title={title} />
        <div class="cards">
          <Adders />
          {brief?.puzzles.length ? <Puzzles {...brief} /> : <p class="muted">{t("set-empty")}</p>}
        </div>
        <Exercises exercises={brief?.exercises ?? []} />
        <ConditionChoices conditions={conditions} />
        {brief && (
          <div class="actions">
            <Button
              look="primary"
              label={t("start-lesson")}
              onPress={() => askClass(brief.link, assignmentName(brief))}
            />
            <Button label={t("set-try")} onPress={() => openLink(brief.link)} />
          </div>
        )}
      </section>
      <StartDialog />
    </Subpage>
  );
}
