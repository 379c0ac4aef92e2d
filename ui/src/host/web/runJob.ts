/**
 * The page's side of the second thread. The game's own worker must not start it: Firefox may hang
 * there, and older Safari cannot.
 */
import type { Calls } from "./jobs";
import { type Remote, remote } from "./remote";

let running: { worker: Worker; call: Remote<Calls> } | undefined;

/** The worker starts when it is first needed, and afresh after it has failed a job. */
export async function runJob(job: string): Promise<string | undefined> {
  if (!running) {
    const worker = new Worker(new URL("./jobs.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => event.preventDefault();
    running = { worker, call: remote<Calls>(worker) };
  }
  const { worker, call } = running;
  return call("run", job).catch((error) => {
    if (running?.worker === worker) running = undefined;
    worker.terminate();
    // That fails whatever else it had been asked.
    worker.dispatchEvent(new ErrorEvent("error", { message: String(error) }));
    return undefined;
  });
}
