import type { JSX } from "preact";
import { currentDialog } from "../navigation";
import { Reviewed } from "./Reviewed";
import { Solved } from "./Solved";

/** Both dialogs are fetched as one, or the review that they share would be loaded at the start. */
export default function Result(): JSX.Element {
  return currentDialog.value === "solved" ? <Solved /> : <Reviewed />;
}
