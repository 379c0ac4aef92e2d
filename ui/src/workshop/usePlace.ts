/** The moment of a run that is shown, and the ways to another. */
import { useEffect, useState } from "preact/hooks";
import type { Judgement, Trace, TraceMoment } from "../host";
import { speak } from "../speech/voice";
import { momentAloud } from "./words";

export type Stride = "line" | "move";

export type Place = {
  at: number;
  last: number;
  moment?: TraceMoment;
  isAtFault: boolean;
  isPlaying: boolean;
  goTo(at: number): void;
  step(by: -1 | 1, stride: Stride): void;
  playOrPause(): void;
};

export const BEAT_MS = 700;

/** A run to be shown. */
type Showing = {
  trace: Trace;
  fails: boolean;
  /** Whether it is played from the start. Otherwise it is shown where it ends. */
  plays: boolean;
  aloud(at: number): string;
};

/** A failure is shown where it happens, and a pass is played from the start. */
export function showing(judgement: Judgement, code: string): Showing {
  const fails = judgement.failure !== null;
  return {
    trace: judgement.trace,
    fails,
    plays: !fails,
    aloud: (at) => momentAloud(judgement, at, code),
  };
}

type State = { of?: Trace; at: number; isPlaying: boolean };

export function usePlace(run: Showing | undefined): Place {
  const { trace, fails = false, plays = false } = run ?? {};
  const moments = trace?.moments ?? [];
  const last = moments.length - 1;
  const [state, setState] = useState<State>();
  const { at, isPlaying } =
    state && state.of === trace ? state : { at: plays ? 0 : last, isPlaying: plays };
  const set = (at: number, isPlaying: boolean): void =>
    setState({ of: trace, at, isPlaying: isPlaying && at < last });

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
  }, [trace, at, isPlaying]);

  return {
    at,
    last,
    moment: moments[at],
    isAtFault: fails && at === last,
    isPlaying,
    goTo: (at) => set(at, false),
    step(by, stride) {
      const next = neighbour(by, stride);
      set(next, false);
      if (run) speak(run.aloud(next));
    },
    playOrPause: () => set(at === last ? 0 : at, !isPlaying),
  };
}
