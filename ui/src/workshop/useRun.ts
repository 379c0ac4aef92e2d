import { useEffect, useRef, useState } from "preact/hooks";
import type { Judgement, Setup } from "../host";
import { speak } from "../speech/voice";
import { t } from "../text";
import { judge } from "./judging";
import { judgementAloud, unavailable } from "./words";

/** A judgement is of the code that was run, which may since have been changed. */
export type Judged = { type: "judged"; judgement: Judgement; code: string };
export type RunState = Judged | { type: "running" | "stopped" | "unavailable" } | undefined;

type Runner = { state: RunState; run: (code: string) => void; stop: () => void };

export function useRun(setup: Setup, first: RunState, onPass: (code: string) => void): Runner {
  const [state, setState] = useState(first);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function run(code: string): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ type: "running" });
    try {
      const judgement = await judge(setup, code, signal);
      if (!judgement) return;
      setState({ type: "judged", judgement, code });
      speak(judgementAloud(judgement));
      if (!judgement.failure) onPass(code);
    } catch {
      if (signal.aborted) return;
      setState({ type: "unavailable" });
      speak(unavailable());
    }
  }

  function stop(): void {
    running.current?.abort();
    setState({ type: "stopped" });
    speak(t("workshop-stopped"));
  }

  return { state, run, stop };
}
