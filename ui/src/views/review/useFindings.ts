import { useLayoutEffect, useState } from "preact/hooks";
import { view } from "../../game";
import { type Findings, send } from "../../host";
import { useAnswer } from "../parts/useAnswer";

const [LEADING, MORE] = [3, 10];

export type OpenReview = { findings: Findings | null; busy: boolean; showMore: () => void };

/** The open review, which is closed with the component. There is none until the first answer. */
export function useFindings(): OpenReview | undefined {
  const [take, setTake] = useState(LEADING);
  const { review } = view.value;
  const { answer, stale } = useAnswer(
    { type: "review", take },
    String(review?.done === review?.total),
  );
  useLayoutEffect(() => () => void send({ type: "closeReview" }), []);
  return answer && { findings: answer.findings, busy: stale, showMore: () => setTake(take + MORE) };
}
