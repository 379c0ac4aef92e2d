import type { JSX } from "preact";
import { t } from "../../text";
import { list, sentences } from "../../text/format";
import { basicRules, shortcuts } from "../../text/help";
import { Dialog } from "../parts/Dialog";

export function Help(): JSX.Element {
  const [rules, rows] = [basicRules(), shortcuts()];
  const rowsAloud = rows.map(([keys, action]) =>
    t("help-row-aloud", { action, keys: list(keys.map(({ aloud }) => aloud)) }),
  );
  return (
    <Dialog title={t("help-title")} class="help" description={sentences(...rules, ...rowsAloud)}>
      <ol>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p>{t("help-moving")}</p>
      <p>{t("help-scoring")}</p>
      <p>{t("help-puzzles")}</p>
      <table>
        <caption>{t("help-keys")}</caption>
        <thead class="unseen">
          <tr>
            <th scope="col">{t("help-column-key")}</th>
            <th scope="col">{t("help-column-action")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([keys, action]) => (
            <tr key={action}>
              <th scope="row">{keys.map(({ cap }) => [<kbd key={cap}>{cap}</kbd>, " "])}</th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
