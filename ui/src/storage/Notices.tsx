import { TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { t } from "../text";
import "./Notices.css";

/** News of the stored data. It blocks nothing, and a warning stays for as long as it is true. */
export function Notices(): JSX.Element | null {
  const { notices } = view.value.storage;
  if (notices.length === 0) return null;
  return (
    <section class="notices" aria-label={t("notices-name")}>
      <TriangleAlert aria-hidden />
      <div>
        {notices.map((notice) => (
          <p key={notice}>{t("notice", { notice })}</p>
        ))}
      </div>
      {notices.some((notice) => notice === "recovered" || notice === "salvaged") && (
        <Button
          look="bare"
          icon={X}
          label={t("notices-dismiss")}
          onPress={() => send({ storage: { type: "dismissNotice" } })}
        />
      )}
    </section>
  );
}
