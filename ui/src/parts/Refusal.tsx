import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusal as Why } from "../host";
import { onFrame } from "../host/game";
import { refusal } from "../text/refusals";

/** What the game has refused since this was shown, until it does something else. It is spoken anyway. */
export function Refusal({ only }: { only?: Why["type"] }): JSX.Element | null {
  const [words, setWords] = useState<string>();
  useLayoutEffect(
    () =>
      onFrame(({ events, view }) => {
        const last = events.at(-1);
        const isOwn = last?.type === "refused" && (!only || last.why.type === only);
        if (last) setWords(isOwn ? refusal(last.why, view) : undefined);
      }),
    [],
  );
  return words ? <p class="refusal">{words}</p> : null;
}
