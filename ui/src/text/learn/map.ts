import type { Trail } from "../../host";
import { count } from "../format";

export const map = {
  none: "The map is drawn for three pegs and up to 7 discs.",
  corners: ["All on A", "All on B", "All on C"],
  about: (positions: number): string =>
    `Each of the ${count(positions, "position")} is a point, and each move a line. The dashed path is the shortest.`,
  where: ({ onShortest, strays }: Trail): string =>
    (onShortest ? "The present position is on it." : "The present position is off it.") +
    (strays > 0 ? ` Your path has ${count(strays, "step")} off it.` : ""),
  name: "A map of every position, in the shape of the Sierpiński triangle",
};
