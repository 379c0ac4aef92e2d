import { X } from "lucide-preact";
import type { JSX } from "preact";
import { send } from "../host";
import { board, view } from "../host/game";
import { Button } from "../parts/Button";
import { go } from "../shell/navigation";
import { t } from "../text";
import "./Invitation.css";

/** For a new player at a plain tower. Whoever came by a puzzle's link has something to do already. */
export function Invitation(): JSX.Element | null {
  const [{ invited, title }, { outcome, deadEnd }] = [view.value, board.value];
  if (!invited || title.type !== "tower" || outcome || deadEnd) return null;
  return (
    <div class="invitation">
      <p>
        <b>{t("invitation-title")}</b> <small>{t("invitation-about")}</small>
      </p>
      <Button look="primary" label={t("invitation-start")} onPress={() => go("course")} />
      <Button
        look="bare"
        icon={X}
        label={t("invitation-dismiss")}
        onPress={() => send({ course: { type: "decline" } })}
      />
    </div>
  );
}
