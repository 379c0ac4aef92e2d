/** The only way to the game. Nothing outside this folder knows what hosts it. */
import { host } from "#host";
import type {
  Answer,
  Appraisal,
  Intent,
  Peg,
  PupilAction,
  Query,
  Setting,
  Study,
  TeacherAction,
  Tuition,
} from "./bindings";

export type * from "./bindings";
export { readText, wellFormed } from "./read";
export const PEGS: readonly Peg[] = ["A", "B", "C", "D"];
export const {
  subscribe,
  runErrand,
  saveText,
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

export type AnswerTo<Type extends Query["type"]> = Extract<Answer, { type: Type }>;

function answers<Q extends Query>(answer: Answer, query: Q): answer is AnswerTo<Q["type"]> {
  return answer.type === query.type;
}

/** There is no answer if a deep search failed. */
export async function ask<Q extends Query>(query: Q): Promise<AnswerTo<Q["type"]> | undefined> {
  const answer = await host.query(query);
  if (!answer || answers(answer, query)) return answer;
  throw new Error(`The answer to "${query.type}" was "${answer.type}".`);
}

export async function appraise(code: string): Promise<Appraisal> {
  const answer = await ask({ type: "code", code });
  return answer?.appraisal ?? { type: "unplayable", why: { type: "searchFailed" } };
}

export function change(setting: Setting): void {
  send({ type: "set", setting });
}

export function attend(tuition: Tuition): void {
  send({ type: "course", tuition });
}

export function asPupil(action: PupilAction): void {
  send({ type: "pupil", action });
}

export function asTeacher(action: TeacherAction): void {
  send({ type: "teacher", action });
}

export function study(study: Study): void {
  send({ type: "study", study });
}
