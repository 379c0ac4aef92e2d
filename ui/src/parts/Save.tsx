import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../host";
import { speak } from "../speech/voice";
import { t } from "../text";
import { Button } from "./Button";

type Props = {
  label: string;
  icon: LucideIcon;
  name: string;
  content: () => string | Blob | Promise<string | Blob>;
};

/** A button that offers a file to be saved. */
export function Save({ label, icon, name, content }: Props): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const save = async (): Promise<void> => {
    setFailure(undefined);
    setBusy(true);
    try {
      if (await saveFile(name, new Blob([await content()]))) speak(t("transfer-exported"));
    } catch (error) {
      const news = t("save-failed", { reason: String(error) });
      setFailure(news);
      speak(news);
    }
    setBusy(false);
  };
  return (
    <>
      <Button icon={icon} label={label} disabled={isBusy} onPress={save} />
      {failure && <p class="by-hand refusal">{failure}</p>}
    </>
  );
}

/** A name that any system takes, made of a user's words. */
export const fileName = (words: string, extension: string): string =>
  `${words.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "hanoi"}.${extension}`;
