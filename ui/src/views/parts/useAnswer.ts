import { useEffect, useRef, useState } from "preact/hooks";
import { type AnswerTo, ask, type Query } from "../../host";

type Reply<Q extends Query> = { answer?: AnswerTo<Q["type"]>; stale: boolean };

/** The latest answer to a query, which is stale while a new one is on its way. A new `revision` asks again. */
export function useAnswer<Q extends Query>(query: Q, revision: number | string = 0): Reply<Q> {
  const question = JSON.stringify([query, revision]);
  const [reply, setReply] = useState<{ question: string; answer: AnswerTo<Q["type"]> }>();
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    // One at a time, so that quick changes of mind do not pile up deep searches.
    turn.current = turn.current
      .then(async () => {
        const answer = wanted && (await ask(query));
        if (answer && wanted) setReply({ question, answer });
      })
      .catch(reportError);
    return () => {
      wanted = false;
    };
  }, [question]);
  return { answer: reply?.answer, stale: reply?.question !== question };
}
