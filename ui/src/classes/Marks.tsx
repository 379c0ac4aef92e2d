/** A class's table, with one line for each pupil. */
import { ArrowDown, ArrowUp, History, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PupilRow } from "../host";
import { Button } from "../parts/Button";
import { Scroller } from "../parts/Scroller";
import { currentDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { date } from "../text/time";
import { columnsOf, type Marked, sorted } from "./columns";
import { remove } from "./Outcome";
import { PupilDetails } from "./PupilDetails";
import "./Marks.css";

function Name({
  row,
  rows,
  onOpen,
}: {
  row: PupilRow;
  rows: PupilRow[];
  onOpen: () => void;
}): JSX.Element {
  const hasNamesake = rows.some((other) => other !== row && other.name === row.name);
  const later = t("mark-later", { count: row.ids.length });
  return (
    <th scope="row">
      <button type="button" aria-haspopup="dialog" onClick={onOpen}>
        <bdi>{row.name}</bdi>{" "}
        {hasNamesake && <small>{t("mark-begun", { date: date(row.begun) })}</small>}
        {row.ids.length > 1 && (
          <History role="img" aria-label={later}>
            <title>{later}</title>
          </History>
        )}
      </button>
    </th>
  );
}

export function Marks(marked: Marked): JSX.Element {
  const [[by, direction], sortBy] = useState([0, 1] as [number, number]);
  const [openId = "", setOpenId] = useState<string>();
  const [{ rows }, columns] = [marked.table, columnsOf(marked)];
  const headings = [t("mark-column", { column: "name" }), ...columns.map(({ heading }) => heading)];
  const Arrow = direction > 0 ? ArrowUp : ArrowDown;
  const open = (row: PupilRow) => (): void => {
    setOpenId(row.ids[0]);
    openDialog("pupil");
  };
  const opened = currentDialog.value === "pupil" && rows.find(({ ids }) => ids.includes(openId));
  return (
    <div>
      <Scroller class="marks" label={assignmentName(marked.brief)}>
        <table class="data">
          <thead>
            <tr>
              {headings.map((heading, at) => (
                <th
                  key={at}
                  scope="col"
                  aria-sort={at === by ? (direction > 0 ? "ascending" : "descending") : undefined}
                >
                  <button type="button" onClick={() => sortBy([at, at === by ? -direction : 1])}>
                    {heading} {at === by && <Arrow aria-hidden />}
                  </button>
                </th>
              ))}
              <th scope="col" class="unprinted">
                <span class="unseen">{t("mark-column", { column: "delete" })}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {sorted(rows, columns[by - 1]?.key ?? (({ name }) => name), direction).map((row) => (
              <tr key={row.ids[0]} data-pupil={row.name}>
                <Name row={row} rows={rows} onOpen={open(row)} />
                {columns.map(({ cell }, at) => (
                  <td key={at}>{cell(row)}</td>
                ))}
                <td class="unprinted">
                  <Button
                    look="bare"
                    icon={Trash2}
                    label={t("mark-delete-pupil", row)}
                    onPress={() => remove("handIns", { classes: { type: "delete", ids: row.ids } })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("mark-best")}</th>
              {columns.map(({ best }, at) => (
                <td key={at}>
                  {best !== undefined && t("mark-share", { count: best, pupils: rows.length })}
                </td>
              ))}
              <td class="unprinted" />
            </tr>
          </tfoot>
        </table>
      </Scroller>
      <small>{t("mark-key")}</small> <small class="unprinted">{t("mark-caption")}</small>
      {opened && <PupilDetails {...marked} row={opened} />}
    </div>
  );
}
