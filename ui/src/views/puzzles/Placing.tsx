import type { JSX } from "preact";
import { hue } from "../../board/disc";
import type { Peg } from "../../host";
import { editor as words } from "../../text/puzzles/page";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";

type Props = {
  title: string;
  pegs: Peg[];
  /** The peg of each disc, smallest first. */
  places: Peg[];
  onChange: (places: Peg[], said: string) => void;
};

/** One end of the editor's puzzle, with a button for each disc. */
export function Placing({ title, pegs, places, onChange }: Props): JSX.Element {
  const on = (peg: Peg): number[] =>
    places.flatMap((place, index) => (place === peg ? [index + 1] : [])).reverse();
  const advance = (disc: number, from: Peg): void => {
    const to = pegs[(pegs.indexOf(from) + 1) % pegs.length] ?? from;
    const moved = places.map((peg, index) => (index + 1 === disc ? to : peg));
    onChange(moved, `${words.disc(title, disc, to)}.`);
  };
  return (
    <section class="card placing">
      <h3>{title}</h3>
      <Diagram pegs={pegs.map((peg) => ({ peg, discs: on(peg) }))} onPick={advance} />
      <div class="actions">
        {places.map((peg, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={words.disc(title, index + 1, peg)}
            onClick={() => advance(index + 1, peg)}
          >
            <span class="chip" style={{ "--hue": hue(index + 1, places.length) }}>
              {index + 1}
            </span>{" "}
            {peg}
          </button>
        ))}
      </div>
      <div class="actions">
        {pegs.map((peg) => (
          <Button
            key={peg}
            look="link"
            label={words.all(peg)}
            aria-label={words.allName(title, peg)}
            onPress={() =>
              onChange(
                places.map(() => peg),
                `${words.allName(title, peg)}.`,
              )
            }
          />
        ))}
      </div>
    </section>
  );
}
