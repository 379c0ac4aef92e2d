/**
 * The page's side of the second thread. The game's own worker must not start it: Firefox may hang
 * there, and older Safari cannot.
 */
import { readWasm, startWorker } from "./files";
import type { Calls } from "./jobs";
import script from "./jobs.ts?worker&url";
import { type Remote, remote } from "./remote";
import wasm from "./wasm/hanoi_jobs_bg.wasm?url";

type Running = { worker: Worker; call: Remote<Calls> };

let running: Promise<Running> | undefined;

async function start(): Promise<Running> {
  const bytes = await readWasm(wasm);
  const worker = await startWorker(script);
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(bytes);
  return { worker, call: remote<Calls>(worker) };
}

/** The worker starts when it is first needed, and afresh after it has failed a job. */
export async function runJob(job: string): Promise<string | undefined> {
  running ??= start();
  const own = running;
  try {
    return await (await own).call("run", job);
  } catch (error) {
    if (running === own) running = undefined;
    const { worker } = await own.catch(() => ({ worker: undefined }));
    worker?.terminate();
    // That fails whatever else it had been asked.
    worker?.dispatchEvent(new ErrorEvent("error", { message: String(error) }));
    return undefined;
  }
}
