/** The game's thread. It carries out the runtime's effects, and decides nothing. */
import type { Answer, Export, Intent, Query } from "../bindings";
import { readText } from "../read";
import type { Calls as Jobs } from "./jobs";
import { type Remote, remote, serve } from "./remote";
import { type Change, write } from "./storage";
import init, { Host } from "./wasm/hanoi_web";

export type Calls = typeof calls;

let game: Host;
let alarm: ReturnType<typeof setTimeout> | undefined;
let jobWorker: { worker: Worker; call: Remote<Jobs> } | undefined;
const staged: Change[] = [];
/** Set until the stored files have been read, or have failed to be. */
let opened: (() => void) | undefined;

/** The second worker starts when it is first needed, and afresh after it has failed a job. */
async function runJob(job: string): Promise<string | undefined> {
  if (!jobWorker) {
    const worker = new Worker(new URL("./jobs.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => event.preventDefault();
    jobWorker = { worker, call: remote<Jobs>(worker) };
  }
  const { worker, call } = jobWorker;
  return call("run", job).catch((error) => {
    if (jobWorker?.worker === worker) jobWorker = undefined;
    worker.terminate();
    // That fails whatever else it had been asked.
    worker.dispatchEvent(new ErrorEvent("error", { message: String(error) }));
    return undefined;
  });
}

async function open(wasm: ArrayBuffer): Promise<Calls> {
  await init({ module_or_path: wasm });
  game = new Host({
    show: (frame) => postMessage(frame),
    wakeIn(ms) {
      clearTimeout(alarm);
      alarm = setTimeout(() => game.wake(), ms);
    },
    run(job) {
      runJob(job)
        .then((done) => game.done(done))
        .catch(reportError);
    },
    stage: (name, text, to) => staged.push({ name, text, to }),
    write() {
      write(staged.splice(0))
        .then(
          (files) =>
            files ? game.overtaken([...files.keys()], [...files.values()]) : game.written(true),
          () => game.written(false),
        )
        .then(() => opened?.(), reportError);
    },
  });
  await new Promise<void>((resolve) => {
    opened = resolve;
    game.returned();
  });
  opened = undefined;
  return calls;
}

const calls = {
  /** Gives those that are no intents. */
  dispatch: (intents: Intent[]): Intent[] =>
    intents.filter((intent) => !game.apply(JSON.stringify(intent))),
  returned: (_: undefined): void => game.returned(),
  async query(query: Query): Promise<Answer | "misfit" | undefined> {
    const [kind, json] = game.query(JSON.stringify(query)) ?? [];
    if (!json) return "misfit";
    if (kind === "answer") return JSON.parse(json);
    const done = await runJob(json);
    return done && JSON.parse(done).Answer;
  },
  async export(what: Export): Promise<File | undefined> {
    // A piece at a time, since no string can hold the largest CSV.
    const pieces: Blob[] = [];
    const name = game.export(JSON.stringify(what), {
      push: (text) => pieces.push(new Blob([text])),
    });
    if (!name) return undefined;
    const file = new File(pieces, name);
    // A browser that had no room for it says so only when it is read.
    const failure = await file
      .slice(-1)
      .text()
      .then(() => undefined, String);
    game.transferred(failure);
    return failure === undefined ? file : undefined;
  },
  async import(file: File): Promise<void> {
    const reading = Host.fits(file.size) ? readText(file) : Promise.resolve("");
    await reading.then(
      (text) => game.import(file.size, text),
      (error) => game.transferred(String(error)),
    );
  },
};

// The first message is the game itself, and the rest are calls.
addEventListener("message", ({ data }) => serve(open(data)), { once: true });
