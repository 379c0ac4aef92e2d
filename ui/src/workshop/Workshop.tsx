/** The one way in, so that Learn and the checker fetch the same file, and Play fetches none of it. */
import type { JSX } from "preact";
import { view } from "../host/game";
import { Bench } from "./Bench";
import { ClassMarks } from "./ClassMarks";
import { visitor } from "./visitor";

/** Given a class's files, it marks them. */
export default function Workshop({ files }: { files?: File[] }): JSX.Element | null {
  const { workshop } = view.value;
  if (files) return <ClassMarks files={files} />;
  return workshop && <Bench workshop={workshop} visitor={visitor.value} />;
}
