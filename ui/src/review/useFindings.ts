import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Findings, send } from "../host";
import { view } from "../host/game";
import { useAnswer } from "../parts/useAnswer";

const [LEADING, MORE] = [3, 10];

export type OpenReview = {
  findings: Findings | null;
  busy: boolean;
  showMore: () => void;
  retry?: () => void;
};

/** The open review, which is closed with the component. There is none until the first reply. */
export function useFindings(): OpenReview | undefined {
  const [take, setTake] = useState(LEADING);
  const { review } = view.value;
  const { answer, stale, retry } = useAnswer(
    { review: { type: "review", take } },
    String(review?.done === review?.total),
  );
  useLayoutEffect(() => () => void send({ review: { type: "close" } }), []);
  // The dialog must not close again while a second try is on its way.
  const opened = useRef(false);
  opened.current ||= Boolean(answer ?? retry);
  const showMore = (): void => setTake(take + MORE);
  return opened.current
    ? { findings: answer?.findings ?? null, busy: stale, showMore, retry }
    : undefined;
}
