import type { View } from "../host";

/** All that a board needs of a view. */
export type Scene = Pick<
  View,
  "pegs" | "goal" | "title" | "discs" | "held" | "hint" | "marked" | "lesson"
>;
