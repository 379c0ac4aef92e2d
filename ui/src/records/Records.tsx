import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { view } from "../host/game";
import { useAnswer } from "../parts/useAnswer";
import { focusView } from "../speech/focus";
import { YourData } from "../storage/YourData";
import { t } from "../text";
import { Bests } from "./Bests";
import { PastGames } from "./PastGames";
import "./Records.css";

export default function Records(): JSX.Element {
  // On the first visit its code arrives after the focus has gone looking for it.
  useLayoutEffect(focusView, []);
  const { answer } = useAnswer({ records: { type: "records" } }, view.value.revisions.records);
  return (
    <main class="page">
      <h2 tabIndex={-1}>{t("records-title")}</h2>
      {answer && (
        <>
          <section>
            <h3>{t("records-bests")}</h3>
            <Bests rows={answer.rows} />
          </section>
          {answer.played.length > 0 && <PastGames played={answer.played} />}
          <YourData
            canClear={answer.rows.length + answer.played.length > 0}
            canRestore={answer.canRestore}
          />
        </>
      )}
    </main>
  );
}
