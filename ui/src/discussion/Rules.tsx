import { EyeOff } from "lucide-preact";
import type { JSX } from "preact";
import type { Marked } from "../classes/columns";
import { hide } from "../classes/Words";
import type { PupilRow } from "../host";
import { Button } from "../parts/Button";
import { t } from "../text";
import { compare } from "../text/format";
import { inLots, type Slide } from "./slide";
import "./Rules.css";

const RULES_ON_A_SLIDE = 6;

function Rules({ rows }: { rows: PupilRow[] }): JSX.Element {
  return (
    <ul class="pupils-rules unbulleted">
      {rows.map((row) => (
        <li key={row.ids[0]} class="card">
          <p dir="auto">{row.rule}</p>
          <Button
            look="bare"
            icon={EyeOff}
            label={t("discuss-hide")}
            onPress={() => hide(row, true)}
          />
        </li>
      ))}
    </ul>
  );
}

/** In the order of the alphabet, since that of handing in would tell whose each is. */
export function ruleSlides({ table }: Marked): Slide[] {
  const shown = table.rows.filter(({ rule, isHidden }) => rule && !isHidden);
  return inLots(
    shown.sort((one, other) => compare(one.rule, other.rule)),
    RULES_ON_A_SLIDE,
  ).map((rows) => ({
    part: "rules",
    title: t("discuss-rules"),
    body: <Rules rows={rows} />,
  }));
}
