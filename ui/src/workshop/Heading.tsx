import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Exercise, WorkshopView } from "../host";
import { Button } from "../parts/Button";
import { Select } from "../parts/Select";
import { go } from "../shell/navigation";
import { message } from "../speech/narrator";
import { speak } from "../speech/voice";
import { asSentence, t } from "../text";
import { sentences } from "../text/format";
import { work } from "./useProgram";
import type { Visitor } from "./visitor";
import { judgementAloud, task } from "./words";

type Props = { workshop: WorkshopView; visitor?: Visitor; isSet: boolean };

/** Which exercise it is, or whose file, and what is to be done. */
export function Heading({ workshop, visitor, isSet }: Props): JSX.Element {
  const { exercise, progress } = workshop;
  const title = (exercise: Exercise): string => t("workshop-title", { exercise });
  const label = (exercise: Exercise): string => {
    const at = progress.findIndex(([name]) => name === exercise);
    const option = { number: at + 1, title: title(exercise) };
    return progress[at]?.[1] ? t("workshop-option-passed", option) : t("workshop-option", option);
  };
  const badLink = !isSet && message.value?.event === "refused" && message.value.words;
  useEffect(() => {
    if (visitor) speak(sentences(asSentence(visitor.name), judgementAloud(visitor.judgement)));
    else speak(sentences(badLink, asSentence(title(exercise)), task(exercise)));
    return () => Object.assign(message, { value: undefined });
  }, [exercise, visitor]);
  if (visitor)
    return (
      <header class="bench-heading">
        <Button icon={ArrowLeft} label={t("workshop-back")} onPress={() => go(visitor.from)} />
        <h3 dir="auto">{visitor.name}</h3>
        <p class="muted">{t("workshop-visiting")}</p>
      </header>
    );
  if (isSet)
    return (
      <header class="bench-heading">
        <h3>{title(exercise)}</h3>
        <p class="muted">{task(exercise)}</p>
      </header>
    );
  return (
    <header class="bench-heading">
      <Select
        legend={t("workshop-exercise")}
        label={label}
        options={progress.map(([name]) => name)}
        value={exercise}
        onChange={(exercise) => work(exercise, { type: "open" })}
      />
      <div class="passes" aria-hidden>
        {progress.map(([name, passed]) => (
          <span key={name} data-passed={passed} />
        ))}
      </div>
      <p class="muted">{task(exercise)}</p>
      {badLink && <p class="refusal">{badLink}</p>}
    </header>
  );
}
