import { Check, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { copyText, shareText } from "../parts/clipboard";
import { speak } from "../speech/voice";
import { t } from "../text";

function ByHand({ text }: { text: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <label class="field by-hand">
      {t("daily-by-hand")}
      <textarea ref={field} readOnly rows={5} value={text} />
    </label>
  );
}

export function Share({ text }: { text: string }): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  const share = async (): Promise<void> => {
    if (await shareText(text)) return;
    const copied = await copyText(text);
    setCopied(copied);
    if (copied) speak(t("daily-copied-aloud"));
  };
  return (
    <>
      <Button
        icon={copied ? Check : Share2}
        label={copied ? t("daily-copied") : t("daily-share")}
        onPress={share}
      />
      {copied === false && <ByHand text={text} />}
    </>
  );
}
