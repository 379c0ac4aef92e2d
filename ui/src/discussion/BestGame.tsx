import type { JSX } from "preact";
import type { Marked } from "../classes/columns";
import { puzzleTitle } from "../classes/words";
import { Unanswered } from "../parts/Unanswered";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { usePlace } from "../workshop/usePlace";
import type { Slide } from "./slide";
import { Watching } from "./Watching";

/** A class will watch a game of this length, and can still see its plan. */
const WATCHABLE = 20;
const LONGEST = 255;

function BestGame({ code, moves }: { code: string; moves: string }): JSX.Element | null {
  const { answer, retry } = useAnswer({ workshop: { type: "game", code, moves } });
  const trace = answer?.trace ?? undefined;
  const aloud = (at: number): string => {
    const move = trace?.moves[at - 1];
    return move ? t("workshop-move-aloud", { number: at, ...move }) : t("event-jumped-to-start");
  };
  const place = usePlace(trace && { trace, fails: false, plays: true, aloud });
  if (retry) return <Unanswered retry={retry} />;
  return trace ? <Watching trace={trace} place={place} /> : null;
}

/** The class's best at the hardest puzzle that is short enough to watch, or else at the easiest. */
export function gameSlides({ brief, table }: Marked): Slide[] {
  const byMoves = (one: { moves: number }, other: { moves: number }): number =>
    one.moves - other.moves;
  const bests = brief.puzzles.flatMap(([name], at) => {
    const tries = table.rows.flatMap(({ results }) => results[at] ?? []);
    const [best] = tries
      .filter(({ solved, helped, moves }) => solved && !helped && moves <= LONGEST)
      .sort(byMoves);
    return best ? { ...best, name } : [];
  });
  const game =
    bests
      .sort(byMoves)
      .filter(({ moves }) => moves <= WATCHABLE)
      .at(-1) ?? bests[0];
  if (!game) return [];
  const title = t("discuss-game", { puzzle: puzzleTitle(game.name) });
  return [{ part: "game", title, body: <BestGame code={game.name.code} moves={game.replay} /> }];
}
