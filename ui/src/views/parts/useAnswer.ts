import { useEffect, useState } from "preact/hooks";
import { type AnswerTo, ask, type Query } from "../../host";

/** The answer to a query, or nothing while it is on its way. A new `revision` asks again. */
export function useAnswer<Q extends Query>(
  query: Q,
  revision?: number,
): AnswerTo<Q["type"]> | undefined {
  const question = JSON.stringify(query);
  const [reply, setReply] = useState<{ question: string; answer: AnswerTo<Q["type"]> }>();
  useEffect(() => {
    let wanted = true;
    ask(query).then((answer) => wanted && setReply({ question, answer }));
    return () => {
      wanted = false;
    };
  }, [question, revision]);
  return reply?.question === question ? reply.answer : undefined;
}
