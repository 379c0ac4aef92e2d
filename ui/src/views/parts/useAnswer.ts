import { useEffect, useState } from "preact/hooks";
import { type AnswerTo, ask, type Query } from "../../host";

type Reply<Q extends Query> = { answer?: AnswerTo<Q["type"]>; stale: boolean };

/** The latest answer to a query, which is stale while a new one is on its way. A new `revision` asks again. */
export function useAnswer<Q extends Query>(query: Q, revision: number | string = 0): Reply<Q> {
  const question = JSON.stringify([query, revision]);
  const [reply, setReply] = useState<{ question: string; answer: AnswerTo<Q["type"]> }>();
  useEffect(() => {
    let wanted = true;
    ask(query).then((answer) => wanted && setReply({ question, answer }));
    return () => {
      wanted = false;
    };
  }, [question]);
  return { answer: reply?.answer, stale: reply?.question !== question };
}
