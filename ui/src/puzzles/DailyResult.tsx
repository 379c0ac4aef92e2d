import type { JSX } from "preact";
import { view } from "../host/game";
import { Streak } from "./Streak";

/** Nothing, unless a daily puzzle stands solved on the board. */
export function DailyResult(): JSX.Element | null {
  const { daily } = view.value;
  return daily && <Streak daily={daily} />;
}
