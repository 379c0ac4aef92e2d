import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../host/pace";
import { Button } from "../parts/Button";
import { focused, focusView, rescueFocus } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { Dialog } from "./Dialog";

type Module = { default: FunctionComponent };
type Frame = FunctionComponent<{ children: ComponentChildren }>;

let retries = 0;

/**
 * Some browsers remember that an import failed, and never ask again. Their error names the address,
 * and a query makes that a new module. vite.config.ts sees that it needs no other file.
 */
function importAfresh(error: unknown): Promise<Module> {
  const [address] = /\S+:\/\/\S+\.js$/.exec(String(error)) ?? [];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?retry=${++retries}`);
}

/** A component whose code is fetched when it is first shown. If that fails, `Frame` holds the news. */
export function lazy(load: () => Promise<Module>, Frame: Frame): FunctionComponent {
  const loaded = signal<FunctionComponent>();

  function Loading(): JSX.Element | null {
    const [failures, setFailures] = useState(0);
    const attempt = async (): Promise<void> => {
      try {
        loaded.value = (await load().catch(importAfresh)).default;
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
      <Frame>
        <p>{t("not-loaded")}</p>
        <div class="actions">
          <Button look="primary" autofocus label={t("not-loaded-retry")} onPress={retry} />
        </div>
      </Frame>
    );
  }

  return () => {
    const Component = loaded.value ?? Loading;
    return <Component />;
  };
}

export const AsView: Frame = ({ children }) => {
  useLayoutEffect(focusView, []);
  return (
    <main class="page">
      <h2 tabIndex={-1}>{t("not-loaded-title")}</h2>
      {children}
    </main>
  );
};

export const AsDialog: Frame = ({ children }) => (
  <Dialog title={t("not-loaded-title")} description={t("not-loaded")}>
    {children}
  </Dialog>
);
