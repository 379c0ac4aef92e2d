import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { rescueFocus } from "../speech/focus";
import { speak } from "../speech/voice";
import { t } from "../text";
import { Button } from "./Button";

/** Stands in for an answer whose search failed. */
export function Unanswered({ retry }: { retry?: () => void }): JSX.Element {
  useEffect(() => {
    speak(t("unplayable-search-failed"));
    // The button may have had the focus.
    return () => void setTimeout(rescueFocus);
  }, []);
  return (
    <>
      <p class="verdict refusal">{t("unplayable-search-failed")}</p>
      {retry && <Button look="primary" label={t("not-loaded-retry")} onPress={retry} />}
    </>
  );
}
