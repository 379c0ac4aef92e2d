import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveText } from "../host";
import { speak } from "../speech/voice";
import { t } from "../text";
import { Button } from "./Button";

type Props = {
  label: string;
  icon: LucideIcon;
  name: string;
  text: () => string | Promise<string>;
};

/** A button that offers a text to be saved as a file. */
export function Save({ label, icon, name, text }: Props): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const save = async (): Promise<void> => {
    setFailure(undefined);
    try {
      if (await saveText(name, await text())) speak(t("transfer-exported"));
    } catch (error) {
      const news = t("save-failed", { reason: String(error) });
      setFailure(news);
      speak(news);
    }
  };
  return (
    <>
      <Button icon={icon} label={label} onPress={save} />
      {failure && <p class="by-hand refusal">{failure}</p>}
    </>
  );
}
