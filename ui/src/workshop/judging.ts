/** From a program to its judgement: the game sets the cases, Python runs them, and the game judges. */
import { ask, type Exercise, type Judgement, type Setup, wellFormed } from "../host";
import { runCases } from "./python/sandbox";

/** The game runs these itself. */
export const isBlocks = (exercise: Exercise): boolean =>
  exercise === "order" || exercise === "arguments";

/** There is none if it was stopped. It fails if Python or the judge cannot be had. */
export async function judge(
  setup: Setup,
  code: string,
  signal: AbortSignal,
): Promise<Judgement | undefined> {
  let runs: string[] = [];
  if (!isBlocks(setup.exercise)) {
    const set = await ask({ workshop: { type: "cases", setup } });
    if (!set) throw new Error("The cases could not be set.");
    runs = (await runCases(code, set.cases, signal)).map(wellFormed);
  }
  if (signal.aborted) return undefined;
  const answer = await ask({ workshop: { type: "judge", setup, code: wellFormed(code), runs } });
  if (!answer) throw new Error("The program could not be judged.");
  return signal.aborted ? undefined : answer.judgement;
}
