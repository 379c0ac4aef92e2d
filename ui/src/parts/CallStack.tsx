import type { JSX } from "preact";
import { Scroller } from "./Scroller";
import "./CallStack.css";

export type StackedCall = {
  code: string;
  /** For a screen reader, if the code would be hard to follow by ear. */
  aloud?: string;
  state: "waiting" | "running" | "returning";
  note: string;
};

const DEEPEST_INDENT = 6;

type Props = { label: string; calls: StackedCall[]; dir?: "ltr" };

/** The calls that are running, outermost first. */
export function CallStack({ label, calls, dir }: Props): JSX.Element {
  return (
    <Scroller class="calls" label={label}>
      <ol class="stack unbulleted" dir={dir}>
        {calls.map(({ code, aloud, state, note }, depth) => (
          <li
            key={depth}
            class={state}
            aria-current={depth === calls.length - 1}
            style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
          >
            {aloud && <span class="unseen">{aloud}</span>}
            <code aria-hidden={!!aloud}>{code}</code> <small>{note}</small>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
