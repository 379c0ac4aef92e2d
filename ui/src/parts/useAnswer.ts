import { useEffect, useRef, useState } from "preact/hooks";
import type { AnswerTo, Query } from "../host";
import { useAsk } from "./useAsk";

/** `retry` is there only if the search for the answer failed. */
type Reply<Q extends Query> = { answer?: AnswerTo<Q>; stale: boolean; retry?: () => void };

/** The latest answer to a query, which is stale while a new one is on its way. A new `revision` asks again. */
export function useAnswer<Q extends Query>(query: Q, revision: number | string = 0): Reply<Q> {
  const [retries, setRetries] = useState(0);
  const question = JSON.stringify([query, revision, retries]);
  const [reply, setReply] = useState<{ question: string; answer: AnswerTo<Q> }>();
  const [failed, setFailed] = useState<string>();
  const ask = useAsk();
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    // One at a time, so that quick changes of mind do not pile up deep searches.
    turn.current = turn.current
      .then(async () => {
        const answer = wanted && (await ask(query));
        if (!wanted) return;
        if (answer) setReply({ question, answer });
        else setFailed(question);
      })
      .catch(reportError);
    return () => {
      wanted = false;
      setFailed(undefined);
    };
  }, [question]);
  const retry = failed === question ? () => setRetries(retries + 1) : undefined;
  return { answer: reply?.answer, stale: reply?.question !== question, retry };
}
