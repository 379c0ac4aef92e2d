/** An assignment in a learning management system, which names the pupil and keeps their work. */
import { signal } from "@preact/signals";
import { ask, type LmsReport, packed, wellFormed } from "../host";
import type { Lms } from "../host/contract";
import { modeOf, onFrame, view } from "../host/game";
import { recall, remember } from "../host/memory";
import { asPupil } from "./intents";

export const lms = typeof packed?.lms === "object" ? packed.lms : undefined;

export const trouble = signal<"absent" | "refused" | undefined>(
  packed?.lms === "absent" ? "absent" : undefined,
);
/** What the grade book has been given. */
export const score = signal<number>();

/** A page that is closing may not get to commit, so it is done at each of these. */
const MILESTONES = ["solved", "predicted", "handedIn"];

/** A text that is saved begins with how many times one has been, so that the later of two is known. */
const countOf = (text: string): number => Number.parseInt(text, 10) || 0;

/**
 * The LMS may have had no room for all the work, or have missed the last of it, so this browser keeps
 * a copy for the same pupil. If the LMS has nothing it has begun a new attempt, unless it refused.
 */
function latest({ saved }: Lms, key: string): string {
  const own = recall(key) ?? "";
  const isCurrent = saved ? countOf(own) >= countOf(saved) : recall(`${key} refused`);
  return isCurrent ? own : saved;
}

export function enrol(lms: Lms, link: string): void {
  const { id, name } = lms.pupil;
  const key = `tower-of-hanoi lms ${JSON.stringify([location.pathname, link, id, name])}`;
  const saved = latest(lms, key);
  let [count, told, revision]: [number, LmsReport | undefined, number] = [
    countOf(saved),
    undefined,
    -1,
  ];

  const tell = (report: LmsReport, isMilestone: boolean): void => {
    if (report.whole !== told?.whole) count++;
    const isTaken = lms.tell({ ...report, saved: `${count} ${report.saved}` });
    if (isMilestone || report.score !== told?.score || !isTaken) {
      trouble.value = lms.commit() && isTaken ? undefined : "refused";
      remember(`${key} refused`, trouble.value ?? null);
    }
    remember(key, `${count} ${report.whole}`);
    [told, score.value] = [report, report.score];
  };
  // Changes that come while the game is being asked are all in its next answer.
  let [isAsking, isMilestone] = [false, false];
  const catchUp = async (): Promise<void> => {
    const now = view.peek();
    if (isAsking || !modeOf(now, "assignment")?.name || now.revisions.works === revision) return;
    [isAsking, revision] = [true, now.revisions.works];
    const commits = isMilestone;
    isMilestone = false;
    const answer = await ask({ assignment: { type: "report" } });
    isAsking = false;
    if (answer?.report) tell(answer.report, commits);
    catchUp();
  };
  onFrame(({ events }) => {
    isMilestone ||= events.some(({ type }) => MILESTONES.includes(type));
    catchUp();
  });
  const shown = [...(name || id || "?")].slice(0, 60).join("");
  asPupil({
    type: "enrol",
    name: wellFormed(shown),
    saved: wellFormed(saved.replace(/^\d+ /, "")),
  });
}
