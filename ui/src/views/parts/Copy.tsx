import { Check, Copy as CopyIcon, Link } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { links } from "../../host";
import { speak } from "../../speech/voice";
import { t } from "../../text";
import { Button } from "./Button";
import { copyText } from "./clipboard";

type Props = { code: string; compact?: boolean };
type ButtonProps = Omit<Props, "code"> & { kind: "code" | "link"; content: string };

function CopyButton({ kind, content, compact }: ButtonProps): JSX.Element {
  const [last, setLast] = useState<{ content: string; copied: boolean }>();
  const copy = async (): Promise<void> => {
    const copied = await copyText(content);
    setLast({ content, copied });
    speak(copied ? t("copy-done", { content }) : t("copy-refused", { content }));
  };
  const outcome = last?.content === content ? last : undefined;
  const icon = kind === "code" ? CopyIcon : Link;
  return (
    <>
      <Button
        look={compact ? "link" : "plain"}
        icon={outcome?.copied ? Check : icon}
        label={t("copy-button", { kind })}
        onPress={copy}
      />
      {outcome && !outcome.copied && <p class="by-hand">{t("copy-refused", { content })}</p>}
    </>
  );
}

export function CopyCode({ code, ...rest }: Props): JSX.Element {
  return <CopyButton kind="code" content={code} {...rest} />;
}

/** Only the web build has an address to link to. */
export function CopyLink({ code, ...rest }: Props): JSX.Element | null {
  return links ? <CopyButton kind="link" content={links.to(code)} {...rest} /> : null;
}
