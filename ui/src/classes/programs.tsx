/** The programs that were handed in. This device judges each afresh, whatever the pupil's said. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Brief, Exercise, Judgement, PupilRow } from "../host";
import { onFrame } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import { judge } from "../workshop/judging";
import { Downloading } from "../workshop/Outcome";
import { unavailable } from "../workshop/words";

export type Verdicts = {
  /** Of a pupil's program for the exercise with this index, once it has been judged. */
  of(row: PupilRow, at: number): Judgement | undefined;
  waiting: number;
  /** It is there if Python could not be had. */
  retry?: () => void;
};

/** Many pupils hand in the same program, and the table and the discussion both need its verdict. */
const judged = signal(new Map<string, Judgement>());

const keyOf = (exercise?: Exercise, code?: string | null): string =>
  JSON.stringify([exercise, code]);

export function useVerdicts({ exercises }: Brief, rows: PupilRow[]): Verdicts {
  const [hasFailed, setFailed] = useState(false);
  const unjudged = exercises
    .flatMap((exercise, at) => rows.map(({ programs }) => ({ exercise, code: programs[at] })))
    .filter(
      ({ exercise, code }) => typeof code === "string" && !judged.value.has(keyOf(exercise, code)),
    );
  const [next] = unjudged;
  const key = keyOf(next?.exercise, next?.code);
  useEffect(() => {
    if (!next || hasFailed) return;
    const judging = new AbortController();
    judge({ exercise: next.exercise, call: null }, next.code ?? "", judging.signal).then(
      (judgement) => {
        if (judgement) judged.value = new Map(judged.peek()).set(key, judgement);
      },
      () => judging.signal.aborted || setFailed(true),
    );
    return () => judging.abort();
  }, [key, hasFailed]);
  return {
    of: ({ programs }, at) => judged.value.get(keyOf(exercises[at], programs[at])),
    waiting: unjudged.length,
    retry: hasFailed ? () => setFailed(false) : undefined,
  };
}

export function Judging({ waiting, retry }: Verdicts): JSX.Element | null {
  if (waiting === 0) return null;
  return (
    <div class="actions judging">
      {retry ? <p class="refusal">{unavailable()}</p> : <p>{t("mark-judging", { waiting })}</p>}
      {retry ? <Button label={t("not-loaded-retry")} onPress={retry} /> : <Downloading />}
    </div>
  );
}

// A program may name its author.
onFrame(({ events }) => {
  if (events.some(({ type }) => type === "erased")) judged.value = new Map();
});
