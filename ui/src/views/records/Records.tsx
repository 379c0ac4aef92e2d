import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import type { RecordRow } from "../../host";
import { t } from "../../text";
import { puzzleName, rulesInFull } from "../../text/names";
import { Table } from "../parts/Table";
import { useAnswer } from "../parts/useAnswer";
import { PastGames } from "./PastGames";
import { ResultCells } from "./ResultCells";
import { YourData } from "./YourData";

function Bests({ rows }: { rows: RecordRow[] }): JSX.Element {
  if (rows.length === 0) {
    return (
      <p class="empty">
        <Trophy aria-hidden />
        {t("records-empty")}
      </p>
    );
  }
  return (
    <Table
      caption={t("records-bests-caption")}
      columns={[
        t("records-puzzle"),
        t("records-best-moves"),
        t("records-best-time"),
        t("records-stars"),
      ]}
    >
      {rows.map((row) => (
        <tr key={row.puzzle.code} data-record={row.puzzle.discs}>
          <th scope="row">
            {row.puzzle.title.type === "tower"
              ? t("disc-count", row.puzzle)
              : puzzleName(row.puzzle)}{" "}
            <small>
              {rulesInFull(row.puzzle.variant)} ·{" "}
              {row.puzzle.title.type === "tower"
                ? t("difficulty", row)
                : t("disc-count", row.puzzle)}
            </small>
          </th>
          <ResultCells result={row} />
        </tr>
      ))}
    </Table>
  );
}

export function Records(): JSX.Element {
  const { answer } = useAnswer({ type: "records" }, view.value.recordsRevision);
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
