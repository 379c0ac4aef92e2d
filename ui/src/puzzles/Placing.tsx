import type { JSX } from "preact";
import type { End, Peg, PuzzlesIntent } from "../host";
import { Button } from "../parts/Button";
import { Chip } from "../parts/Chip";
import { Diagram } from "../parts/Diagram";
import { asSentence, t } from "../text";
import "./Placing.css";

type Props = {
  end: End;
  pegs: Peg[];
  /** The peg of each disc, smallest first. */
  places: Peg[];
  onEdit: (intent: PuzzlesIntent, said: string) => void;
};

/** One end of the editor's puzzle, with a button for each disc. */
export function Placing({ end, pegs, places, onEdit }: Props): JSX.Element {
  const on = (peg: Peg): number[] =>
    places.flatMap((place, index) => (place === peg ? [index + 1] : [])).reverse();
  const advance = (disc: number, from: Peg): void => {
    const to = pegs[(pegs.indexOf(from) + 1) % pegs.length] ?? from;
    onEdit(
      { type: "place", end, disc, peg: to },
      asSentence(t("editor-disc", { end, disc, peg: to })),
    );
  };
  const gather = (peg: Peg): void =>
    onEdit({ type: "place", end, disc: null, peg }, asSentence(t("editor-all-name", { end, peg })));
  return (
    <section class="card placing">
      <h3>{t("editor-end", { end })}</h3>
      <Diagram pegs={pegs.map((peg) => ({ peg, discs: on(peg) }))} onPick={advance} />
      <div class="actions">
        {places.map((peg, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={t("editor-disc", { end, disc: index + 1, peg })}
            onClick={() => advance(index + 1, peg)}
          >
            <Chip disc={index + 1} /> {peg}
          </button>
        ))}
      </div>
      <div class="actions">
        {pegs.map((peg) => (
          <Button
            key={peg}
            look="link"
            label={t("editor-all", { peg })}
            aria-label={t("editor-all-name", { end, peg })}
            onPress={() => gather(peg)}
          />
        ))}
      </div>
    </section>
  );
}
