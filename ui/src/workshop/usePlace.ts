/** The moment of a run that is shown, and the ways to another. */
import { useEffect, useState } from "preact/hooks";
import type { Judgement, TraceMoment } from "../host";
import { speak } from "../speech/voice";
import { momentAloud } from "./words";

export type Stride = "line" | "move";

export type Place = {
  at: number;
  moment?: TraceMoment;
  isAtFault: boolean;
  isPlaying: boolean;
  goTo(at: number): void;
  step(by: -1 | 1, stride: Stride): void;
  playOrPause(): void;
};

export const BEAT_MS = 700;

type State = { of?: Judgement; at: number; isPlaying: boolean };

/** A failure is shown where it happens, and a pass is played from the start. */
export function usePlace(judgement: Judgement | undefined, code: string): Place {
  const moments = judgement?.trace.moments ?? [];
  const last = moments.length - 1;
  const hasPassed = judgement?.failure === null;
  const [state, setState] = useState<State>();
  const { at, isPlaying } =
    state && state.of === judgement ? state : { at: hasPassed ? 0 : last, isPlaying: hasPassed };
  const set = (at: number, isPlaying: boolean): void =>
    setState({ of: judgement, at, isPlaying: isPlaying && at < last });

  const isStop = (index: number, stride: Stride): boolean =>
    stride === "line" || moments[index]?.made !== moments[index - 1]?.made;
  const neighbour = (by: -1 | 1, stride: Stride): number => {
    let next = at + by;
    while (next > 0 && next < last && !isStop(next, stride)) next += by;
    return Math.max(0, Math.min(next, last));
  };

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => set(neighbour(1, "move"), true), BEAT_MS);
    return () => clearTimeout(timer);
  }, [judgement, at, isPlaying]);

  return {
    at,
    moment: moments[at],
    isAtFault: !!judgement?.failure && at === last,
    isPlaying,
    goTo: (at) => set(at, false),
    step(by, stride) {
      const next = neighbour(by, stride);
      set(next, false);
      if (judgement) speak(momentAloud(judgement, next, code));
    },
    playOrPause: () => set(at === last ? 0 : at, !isPlaying),
  };
}
