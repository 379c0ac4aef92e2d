import type { Offer, Peg, RulesName, Variant } from "../host";
import { count, number } from "./format";

const names: Record<RulesName, string> = {
  classic: "Classic",
  reve: "Reve's",
  cyclic: "Cyclic",
  anticyclic: "Anticyclic",
  adjacent: "Adjacent",
  forbidden: "Forbidden moves",
};

export const rules = {
  title: "Rules",
  names,
  button: (name: RulesName): string => `Rules: ${names[name]}`,
  /** A name that tells any two sets of rules apart. */
  fullName: ({ name, rules }: Variant): string =>
    name === "forbidden"
      ? `${count(rules.pegs, "peg")}, without ${rules.forbidden.map((pair) => pair.join(" to ")).join(", ")}`
      : names[name],
  about: {
    classic: "Three pegs, and a disc may go to either of the others.",
    reve: "Four pegs: the extra one saves a great many moves.",
    cyclic: "Discs go one way round: A to B, B to C, C to A.",
    anticyclic: "Discs go the other way round: A to C, C to B, B to A.",
    adjacent: "A disc may only go to the next peg: never between A and C.",
    forbidden: "Choose for yourself which moves are allowed.",
  } satisfies Record<RulesName, string>,
  offer: ({ discs, par }: Pick<Offer, "discs" | "par">): string =>
    `${count(discs, "disc")}, par ${number(par)}`,
  limit: ({ mostDiscs }: Offer): string => `These rules go up to ${count(mostDiscs, "disc")}.`,
  unsolvable: "These rules make the puzzle unsolvable. Allow another move.",
  pegs: { legend: "Pegs", 3: "Three", 4: "Four" },
  allowed: "Allowed moves",
  arrow: (from: Peg, to: Peg): string => `${from} to ${to}`,
  switched: (from: Peg, to: Peg, allowed: boolean): string =>
    `${from} to ${to} ${allowed ? "allowed" : "forbidden"}.`,
  start: "Play these rules",
};
