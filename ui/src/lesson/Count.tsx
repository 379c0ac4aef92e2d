import type { JSX } from "preact";
import type { LessonView } from "../host";
import { Stat } from "../parts/Stat";
import { Wrapping } from "../parts/Wrapping";
import { t } from "../text";
import { number } from "../text/format";
import "./Count.css";

type Props = Record<"label" | "name" | "value" | "total", string>;

export function Count({ label, name, value, total }: Props): JSX.Element {
  return (
    <dl class={total.length > 6 ? "stats count long" : "stats count"}>
      <Stat label={label} name={name}>
        <span>
          <Wrapping text={number(BigInt(value))} />
        </span>{" "}
        <small>
          <Wrapping text={t("lesson-total", { total: BigInt(total) })} />
        </small>
      </Stat>
    </dl>
  );
}

export function MoveCount({ lesson: { made, total } }: { lesson: LessonView }): JSX.Element {
  return <Count label={t("lesson-move")} name="lesson-move" value={made} total={total} />;
}
