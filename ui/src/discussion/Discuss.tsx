/** What the class has handed in, for the projector: a slide at a time, and with no names. */
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keyName } from "../board/keys";
import { Judging, useVerdicts } from "../classes/programs";
import { Screen } from "../classes/Screen";
import { Subpage } from "../classes/Subpage";
import { useTable } from "../classes/useTable";
import type { Brief, ClassTable, TableSummary } from "../host";
import { Button } from "../parts/Button";
import { Unanswered } from "../parts/Unanswered";
import { go } from "../shell/navigation";
import { CLICKER } from "../shell/screen";
import { focused } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { answerSlides } from "./Answer";
import { gameSlides } from "./BestGame";
import { countSlides } from "./Counts";
import { mistakeSlides } from "./Mistakes";
import { ruleSlides } from "./Rules";
import { passSlides, predictionSlides } from "./Tallies";
import "./Discuss.css";

/** A clicker works wherever the focus is, but Space still presses a button. */
function useClicker(step: (by: 1 | -1) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const name = keyName(event);
      const by = CLICKER[name];
      if (
        !by ||
        event.altKey ||
        (name === " " && focused()?.matches("button:not(.peg):focus-visible"))
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down must not run on to the answer.
      if (!event.repeat) step(by);
    };
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });
}

function Slides({ brief, table }: { brief: Brief; table: ClassTable }): JSX.Element {
  const marked = { brief, table, verdicts: useVerdicts(brief, table.rows) };
  const makers = [
    countSlides,
    gameSlides,
    ruleSlides,
    predictionSlides,
    passSlides,
    mistakeSlides,
    answerSlides,
  ];
  const slides = makers.flatMap((make) => make(marked));
  const [wanted, turn] = useState(0);
  const at = Math.min(wanted, slides.length - 1);
  const step = (by: 1 | -1): void => turn(Math.max(0, Math.min(at + by, slides.length - 1)));
  useClicker(step);
  const { title = t("discuss-title"), part, body } = slides[at] ?? {};
  useEffect(() => speak(t("discuss-slide", { title, number: at + 1, count: slides.length })), [at]);
  const parts = [...new Set(slides.map(({ part }) => part))];
  return (
    <Screen
      title={title}
      aside={t("mark-pupils", { pupils: table.rows.length })}
      // The table has names and answers, and the projector may still be on.
      onLeave={() => go("class")}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls */}
      <section key={at} class="slide" data-slide={part} aria-label={title} tabIndex={0}>
        {part === "passes" && <Judging {...marked.verdicts} />}
        {body}
      </section>
      <footer class="actions">
        <nav class="parts" aria-label={t("discuss-parts")}>
          {parts.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === part ? "step" : undefined}
              onClick={() => turn(slides.findIndex((slide) => slide.part === name))}
            >
              {t("discuss-part", { part: name })}
            </button>
          ))}
        </nav>
        <Button
          look="icon"
          icon={ChevronLeft}
          label={t("discuss-previous")}
          disabled={at === 0}
          onPress={() => step(-1)}
        />
        <Button
          look="primary"
          icon={ChevronRight}
          label={t("discuss-next")}
          disabled={at === slides.length - 1}
          onPress={() => step(1)}
        />
      </footer>
    </Screen>
  );
}

export function Discuss({ brief }: TableSummary): JSX.Element | null {
  const { table, retry } = useTable(brief.id);
  if (retry)
    return (
      <Subpage title={t("discuss-title")}>
        <Unanswered retry={retry} />
      </Subpage>
    );
  return table ? <Slides brief={brief} table={table} /> : null;
}
