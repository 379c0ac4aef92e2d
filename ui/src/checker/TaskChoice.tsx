import type { JSX } from "preact";
import type { Peg, TowerTask } from "../host";
import { Select } from "../parts/Select";
import { t } from "../text";
import { editTask } from "./checking";
import "./TaskChoice.css";

/** The moves of more discs than this would not fit in a file that the app reads. */
const MAX_DISCS = 20;

export function TaskChoice({ task }: { task: TowerTask }): JSX.Element {
  const { discs, pegs, ends } = task;
  const [from, to] = ends;
  const counts = Array.from({ length: Math.max(MAX_DISCS, discs ?? 0) }, (_, index) => index + 1);
  // To choose the other end's peg is to swap the two.
  const carry = (start: Peg, goal: Peg): void =>
    editTask({ ...task, ends: start === goal ? [to, from] : [start, goal] });
  return (
    <fieldset class="task-choice">
      <legend>{t("checker-task")}</legend>
      <Select
        legend={t("checker-discs")}
        label={(discs) => (discs ? t("disc-count", { discs }) : t("checker-discs"))}
        options={[0, ...counts]}
        value={discs ?? 0}
        onChange={(discs) => editTask({ ...task, discs: discs || null })}
      />
      <Select
        legend={t("checker-from")}
        label={(peg) => t("checker-from-peg", { peg })}
        options={pegs}
        value={from}
        onChange={(peg) => carry(peg, to)}
      />
      <Select
        legend={t("checker-to")}
        label={(peg) => t("checker-to-peg", { peg })}
        options={pegs}
        value={to}
        onChange={(peg) => carry(from, peg)}
      />
    </fieldset>
  );
}
