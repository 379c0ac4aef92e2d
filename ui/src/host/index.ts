/** The only way to the game. Nothing outside this folder knows what hosts it. */
import { host } from "#host";
import type { AnyAnswer, Appraisal, BoardIntent, Intent, Peg, Query, Setting } from "./bindings";

export type * from "./bindings";
export {
  EXERCISES,
  LONGEST_LIST,
  LONGEST_RULE,
  MAX_MEGABYTES_AT_ONCE,
  MAX_PROGRAM,
  SPEEDS,
} from "./bindings";
export { readBase64, readText, wellFormed } from "./read";
export const PEGS: readonly Peg[] = ["A", "B", "C", "D"];
export const {
  subscribe,
  exportFile,
  importFile,
  saveFile,
  print,
  fetchOwn,
  locate,
  packed,
  fetchAndKeep,
  haptic,
  fillScreen,
  showLanguage,
  site,
  eviction,
  firstDownload,
} = host;

const waiting: Intent[] = [];
let sending = false;

/** Calls to the host can overtake each other, so one is in flight at a time and the rest wait. */
export async function send(intent: Intent): Promise<void> {
  waiting.push(intent);
  if (sending) return;
  sending = true;
  while (waiting.length > 0) await host.dispatch(waiting.splice(0)).catch(reportError);
  sending = false;
}

/** To whichever mode has the board. */
export function act(board: BoardIntent): void {
  send({ board });
}

export function change(setting: Setting): void {
  send({ settings: { type: "set", setting } });
}

export type AnswerOf<Type extends AnyAnswer["type"]> = Extract<AnyAnswer, { type: Type }>;
export type AnswerTo<Q extends Query> = AnswerOf<TypeOf<Q[keyof Q]>>;
type TypeOf<Asked> = Asked extends { type: infer Type extends AnyAnswer["type"] } ? Type : never;

/** There is no answer if a deep search failed. */
export function ask<Q extends Query>(query: Q): Promise<AnswerTo<Q> | undefined> {
  // The game gives each answer the type of its query.
  return host.query(query) as Promise<AnswerTo<Q> | undefined>;
}

export async function appraise(code: string): Promise<Appraisal> {
  const answer = await ask({ puzzles: { type: "code", code } });
  return answer?.appraisal ?? { type: "unplayable", why: { type: "searchFailed" } };
}
