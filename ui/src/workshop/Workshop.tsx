import type { JSX } from "preact";
import { modeOf, view } from "../host/game";
import { Bench } from "./Bench";
import { visitor } from "./visitor";

/** The player's own exercise, a pupil's in an assignment, or a student's that a teacher has opened. */
export function Workshop(): JSX.Element | null {
  const { workshop } = view.value;
  const assignment = modeOf(view.value, "assignment");
  return workshop && <Bench workshop={workshop} visitor={visitor.value} assignment={assignment} />;
}
