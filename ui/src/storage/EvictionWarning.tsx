import { MonitorDown } from "lucide-preact";
import type { JSX } from "preact";
import { eviction } from "../host";
import { Button } from "../parts/Button";
import { rescueFocus } from "../speech/focus";
import { t } from "../text";
import "./EvictionWarning.css";

/** Says that the browser has not promised to keep the records, and what can be done about it. */
export function EvictionWarning(): JSX.Element | null {
  if (!eviction?.isPossible.value) return null;
  const installing = eviction.installing.value;
  return (
    <div class="card eviction">
      <p>{t("data-at-risk")}</p>
      {installing === "byHand" && <p>{t("data-install-by-hand")}</p>}
      {typeof installing === "function" && (
        <Button
          icon={MonitorDown}
          label={t("data-install")}
          onPress={() => {
            installing();
            // The button goes with the offer.
            setTimeout(rescueFocus);
          }}
        />
      )}
    </div>
  );
}
