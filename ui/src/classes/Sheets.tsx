import { signal } from "@preact/signals";
import { Sheet as SheetIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { exportFile, type Sheet } from "../host";
import { Button } from "../parts/Button";
import { message } from "../speech/narrator";
import { t } from "../text";

/** The link of the table that was last exported, since the news does not say. */
const exported = signal<string>();

/** The buttons that export a table, and how that went. */
export function Sheets({ link }: { link: string }): JSX.Element {
  useLayoutEffect(
    () => () => {
      if (exported.peek() === link) exported.value = undefined;
    },
    [],
  );
  const save = (sheet: Sheet) => (): void => {
    [exported.value, message.value] = [link, undefined];
    exportFile({ type: "class", link, sheet });
  };
  const news = exported.value === link && message.value?.event === "transferred" && message.value;
  return (
    <>
      <div class="actions">
        <Button icon={SheetIcon} label={t("class-export")} onPress={save("pupils")} />
        <Button icon={SheetIcon} label={t("mark-export-events")} onPress={save("events")} />
      </div>
      {news && <p class={news.refusal ? "outcome refusal" : "outcome"}>{news.words}</p>}
    </>
  );
}
