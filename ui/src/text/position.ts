/** Positions in words. */
import type { Peg } from "../host";

/** The discs on a peg, from the bottom up. */
export type Stack = { peg: Peg; discs: number[] };

/** "1 to 3, 7", from the top down. */
function runs(discs: number[]): string {
  const firsts = discs.filter((disc) => !discs.includes(disc - 1)).reverse();
  const lasts = discs.filter((disc) => !discs.includes(disc + 1)).reverse();
  return firsts
    .map((first, index) => {
      const last = lasts[index];
      return last === first ? first : `${first}${last === first + 1 ? ", " : " to "}${last}`;
    })
    .join(", ");
}

const named = (discs: number[]): string =>
  `${discs.length === 1 ? "disc" : "discs"} ${runs(discs)}`;

export const position = {
  /** "Peg A, discs 1 to 3. Peg B, empty." */
  full: (stacks: Stack[]): string =>
    stacks
      .map(({ peg, discs }) => `Peg ${peg}, ${discs.length ? named(discs) : "empty"}.`)
      .join(" "),
  /** "discs 1 to 3 on A and disc 4 on C" */
  phrase: (stacks: Stack[]): string => {
    const parts = stacks.flatMap(({ peg, discs }) =>
      discs.length ? `${named(discs)} on ${peg}` : [],
    );
    return parts.join(parts.length > 2 ? "; " : " and ");
  },
  line: ({ peg, discs }: Stack): string => `${peg}: ${runs(discs) || "empty"}`,
};
