/** SCORM 1.2's side of a learning management system. Every value that it takes or gives is a string. */
import type { Lms } from "../src/host/contract";

type Api = {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
};

/** It is on a window above this one, or above the one that opened this. Another site's cannot be looked at. */
function findApi(from: Window | null): Api | undefined {
  for (let frame = from; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {
      // One further up may be of this site again.
    }
  }
  return undefined;
}

function agrees(ask: () => unknown): boolean {
  try {
    return String(ask()) === "true";
  } catch {
    return false;
  }
}

/** "01:05:09" */
function timespan(ms: number): string {
  const parts = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export function findLms(): Lms | "absent" {
  const api = findApi(window) ?? findApi(window.opener) ?? findApi(top?.opener);
  if (!api || !agrees(() => api.LMSInitialize(""))) return "absent";
  const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  const set = (name: string, value: string): boolean =>
    agrees(() => api.LMSSetValue(`cmi.${name}`, value));
  const commit = (): boolean => {
    set("core.session_time", timespan(performance.now()));
    return agrees(() => api.LMSCommit(""));
  };
  // A tablet may never tell a page that it is closing.
  document.addEventListener("visibilitychange", () => document.hidden && commit());
  addEventListener("pagehide", () => {
    commit();
    agrees(() => api.LMSFinish(""));
  });
  // It gives "Last, First".
  const name = get("core.student_name").split(",").reverse().join(" ").trim();
  return {
    pupil: { id: get("core.student_id"), name },
    saved: get("suspend_data"),
    tell({ score, isComplete, saved }) {
      // Without `suspend`, the LMS need not keep what is saved.
      const values = {
        "core.exit": "suspend",
        suspend_data: saved,
        "core.score.min": "0",
        "core.score.max": "100",
        "core.score.raw": String(score),
        "core.lesson_status": isComplete ? "completed" : "incomplete",
      };
      return !Object.entries(values)
        .map(([name, value]) => set(name, value))
        .includes(false);
    },
    commit,
  };
}
