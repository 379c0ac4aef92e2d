/** Pupils take turns to show their codes to the teacher's camera. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Subpage } from "../classes/Subpage";
import { handedIn, rejection } from "../classes/words";
import type { Collection, TableSummary } from "../host";
import { Button } from "../parts/Button";
import { useEvents } from "../parts/useEvents";
import { go, teach } from "../shell/navigation";
import { sound } from "../sound/speaker";
import { error, lift } from "../sound/voices";
import { announceOnly } from "../speech/narrator";
import { list, t } from "../text";
import { assignmentName } from "../text/names";
import { Roll } from "./Roll";
import { Viewfinder } from "./Viewfinder";
import "./Collect.css";

function newsOf({ last, added, rejects: [reject] }: Collection): string {
  if (last) return t("collect-got", { name: last[0], isNew: added > 0 });
  return reject ? rejection(reject) : t("collect-foreign");
}

export function Collect({ summary }: { summary?: TableSummary }): JSX.Element {
  const [latest, setLatest] = useState<Collection>();
  useEvents((event, { subject, settings }) => {
    if (event.type !== "collected") return;
    const [, id] = event.collection.last ?? [];
    setLatest(event.collection);
    announceOnly(newsOf(event.collection));
    if (settings.sound) sound(id ? (out, at) => lift(out, at, 1) : error);
    if (id && id !== subject) teach("collect", id);
  });
  const back = summary ? "table" : "class";
  return (
    <Subpage
      title={t("collect-title")}
      about={summary && list([assignmentName(summary.brief), handedIn(summary)])}
      back={back}
      class="collect"
    >
      <div class="cards">
        <div>
          <Viewfinder />
          <p
            class={latest && !latest.last ? "collected refusal" : "collected"}
            data-got={!!latest?.last}
          >
            {latest ? newsOf(latest) : t("collect-about")}
          </p>
          <Button look="primary" label={t("collect-done")} onPress={() => go(back)} />
        </div>
        <div>{summary && <Roll key={summary.brief.id} {...summary} />}</div>
      </div>
    </Subpage>
  );
}
