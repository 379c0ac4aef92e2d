import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { afterPaint } from "../host/pace";
import { rescueFocus } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { page } from "./navigation";
import { type Frame, StandIn } from "./StandIn";

type Props = { frame: Frame; children: ComponentChildren };

/** What throws inside it is replaced by a message, until another try or another page. */
export function Boundary({ frame, children }: Props): JSX.Element {
  const [error, reset] = useErrorBoundary((error) => {
    reportError(error);
    speak(t("not-shown"));
  });
  useLayoutEffect(() => reset, [page.value]);
  if (!error) return <>{children}</>;

  const retry = (): void => {
    reset();
    // The button goes with the message.
    afterPaint(rescueFocus);
  };
  return (
    <StandIn frame={frame} title={t("not-shown-title")} words={t("not-shown")} onRetry={retry} />
  );
}
