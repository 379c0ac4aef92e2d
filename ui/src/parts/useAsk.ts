import { useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../host";

export type Ask = typeof ask;

/** The way for a component to query the game. Once it has gone, it neither asks nor hears. */
export function useAsk(): Ask {
  const gone = useRef(false);
  // Only a layout effect is undone at the moment that its component goes.
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  return async (query) => {
    const answer = gone.current ? undefined : await ask(query);
    return gone.current ? new Promise<never>(() => {}) : answer;
  };
}
