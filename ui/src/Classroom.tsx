/** Teach and the workshop share most of their code, so they are fetched as one file. */
import type { JSX } from "preact";
import { tab } from "./shell/navigation";
import { Teach } from "./Teach";
import { Workshop } from "./workshop/Workshop";

export default function Classroom(): JSX.Element {
  return tab.value === "teach" ? <Teach /> : <Workshop />;
}
