import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../host/pace";
import { focused, rescueFocus } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { language } from "../text/current";
import { type Frame, StandIn } from "./StandIn";

type Module<Props> = { default: FunctionComponent<Props> };

let retries = 0;

/**
 * Some browsers remember that an import failed, and never ask again. Their error names the address,
 * and a query makes that a new module. vite.config.ts sees that it needs no other file.
 */
function importAfresh<Props>(error: unknown): Promise<Module<Props>> {
  const [address] = /\S+:\/\/\S+\.js$/.exec(String(error)) ?? [];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?retry=${++retries}`);
}

/** A component whose code and words are fetched when it is first shown. If that fails, `frame` holds the news. */
export function lazy<Props extends object>(
  load: () => Promise<Module<Props>>,
  frame: Frame,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();

  function Loading(): JSX.Element | null {
    const [failures, setFailures] = useState(0);
    const attempt = async (): Promise<void> => {
      try {
        const [code, words] = [load().catch(importAfresh<Props>), language.peek().complete()];
        await Promise.allSettled([code, words]);
        const component = (await code).default;
        await words;
        loaded.value = component;
      } catch (error) {
        setFailures((failures) => failures + 1);
        reportError(error);
      }
    };
    const retry = async (): Promise<void> => {
      // The button goes with the news, and takes the focus with it.
      const summary = focused()?.closest("details")?.querySelector("summary");
      await attempt();
      afterPaint(() => (summary && !focused() ? summary.focus() : rescueFocus()));
    };
    useLayoutEffect(() => void attempt(), []);
    useLayoutEffect(() => {
      if (failures > 0) speak(t("not-loaded"));
    }, [failures]);
    if (failures === 0) return null;
    return (
      <StandIn
        frame={frame}
        title={t("not-loaded-title")}
        words={t("not-loaded")}
        onRetry={retry}
      />
    );
  }

  return (props) => {
    const Component = loaded.value;
    return Component ? <Component {...props} /> : <Loading />;
  };
}
