import { Check, Copy as CopyIcon, Link, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { site } from "../host";
import { view } from "../host/game";
import { speak } from "../speech/voice";
import { t } from "../text";
import { Button } from "./Button";
import { copyText } from "./clipboard";

type Props = { code: string };
type ButtonProps = {
  label: string;
  content: string;
  icon?: LucideIcon;
  /** What to say in place of a content that is too long to hear. */
  done?: string;
};

export function CopyButton(props: ButtonProps): JSX.Element {
  const { label, content, icon = CopyIcon, done = t("copy-done", { content }) } = props;
  const [last, setLast] = useState<{ content: string; copied: boolean }>();
  const copy = async (): Promise<void> => {
    const copied = await copyText(content);
    setLast({ content, copied });
    speak(copied ? done : t("copy-refused", { content }));
  };
  const outcome = last?.content === content ? last : undefined;
  return (
    <>
      <Button icon={outcome?.copied ? Check : icon} label={label} onPress={copy} />
      {outcome && !outcome.copied && <p class="by-hand">{t("copy-refused", { content })}</p>}
    </>
  );
}

export function CopyCode({ code }: Props): JSX.Element {
  return <CopyButton label={t("copy-button", { kind: "code" })} content={code} />;
}

/** The web build knows its own address. The installed app has to be told. */
const siteAddress = (): string | null => site ?? view.value.site;

/** With no address to put before it, the query is a code, which the Editor takes. */
export function CopyQuery({ query }: { query: string }): JSX.Element {
  const address = siteAddress();
  if (!address) return <CopyCode code={query} />;
  const label = t("copy-button", { kind: "link" });
  return <CopyButton label={label} icon={Link} content={`${address}?${query}`} />;
}

export function CopyLink({ code }: Props): JSX.Element | null {
  return siteAddress() ? <CopyQuery query={`puzzle=${code}`} /> : null;
}
