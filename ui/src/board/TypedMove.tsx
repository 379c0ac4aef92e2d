import type { JSX } from "preact";
import { act } from "../host";
import { Entry } from "../parts/Entry";
import { message } from "../speech/narrator";
import { t } from "../text";

/** For braille displays, voice control, and readers that keep single keys for themselves. */
export function TypedMove(): JSX.Element {
  return (
    <Entry
      label={t("history-type")}
      example={t("history-type-example")}
      onEnter={(text) => act({ type: "typed", text })}
    />
  );
}

/** For a sheet, which hides the line where the board would say it. */
export function TypedRefusal(): JSX.Element | null {
  const news = message.value;
  return news?.refusal ? <p class="refusal">{news.words}</p> : null;
}
