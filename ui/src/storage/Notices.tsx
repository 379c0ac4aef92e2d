import { TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { isStandIn } from "../shell/language";
import { speak } from "../speech/voice";
import { t } from "../text";
import "./Notices.css";

/** News of the stored data. It blocks nothing, and a warning stays for as long as it is true. */
export function Notices(): JSX.Element | null {
  const { notices } = view.value.storage;
  const standIn = isStandIn.value;
  useEffect(() => void (standIn && speak(t("notice-language"))), [standIn]);
  if (notices.length === 0 && !standIn) return null;
  const dismiss = (): void => {
    isStandIn.value = false;
    send({ storage: { type: "dismissNotice" } });
  };
  return (
    <section class="notices" aria-label={t("notices-name")}>
      <TriangleAlert aria-hidden />
      <div>
        {notices.map((notice) => (
          <p key={notice}>{t("notice", { notice })}</p>
        ))}
        {standIn && <p>{t("notice-language")}</p>}
      </div>
      {(standIn || notices.some((notice) => notice === "recovered" || notice === "salvaged")) && (
        <Button look="bare" icon={X} label={t("notices-dismiss")} onPress={dismiss} />
      )}
    </section>
  );
}
