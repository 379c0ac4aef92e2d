import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { onFrame } from "../host/game";
import { refusal } from "../text/refusals";

/** What the game has refused since this was shown, until it does something else. It is spoken anyway. */
export function Refusal(): JSX.Element | null {
  const [words, setWords] = useState<string>();
  useLayoutEffect(
    () =>
      onFrame(({ events, view }) => {
        const last = events.at(-1);
        if (last) setWords(last.type === "refused" ? refusal(last.why, view) : undefined);
      }),
    [],
  );
  return words ? <p class="refusal">{words}</p> : null;
}
