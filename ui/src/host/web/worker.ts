/** The game's thread. It carries out the runtime's effects, and decides nothing. */
import type { Answer, Errand, Intent, Query } from "../bindings";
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
/** Set until the stored files have been read, or have failed to be. Nothing is shown before that. */
let opened: (() => void) | undefined;

/** The second worker starts when it is first needed, and afresh after it has failed a job. */
async function runJob(name: keyof Jobs, job: string): Promise<string | undefined> {
  if (!jobWorker) {
    const worker = new Worker(new URL("./jobs.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => event.preventDefault();
    jobWorker = { worker, call: remote<Jobs>(worker) };
  }
  const { worker, call } = jobWorker;
  return call(name, job).catch((error) => {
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
    show: (frame) => opened || postMessage(frame),
    wakeIn(ms) {
      clearTimeout(alarm);
      alarm = setTimeout(() => game.wake(), ms);
    },
    run(search) {
      runJob("search", search)
        .then((finding) => game.found(finding))
        .catch(reportError);
    },
    stage: (name, content, damaged) => staged.push({ name, content, damaged }),
    write() {
      write(staged.splice(0))
        .then(
          (files) => (files ? game.overtaken(files) : game.written(true)),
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
  dispatch(intents: Intent[]): void {
    for (const intent of intents) game.apply(JSON.stringify(intent));
  },
  returned: (_: undefined): void => game.returned(),
  async query(query: Query): Promise<Answer | undefined> {
    const [kind, json] = game.query(JSON.stringify(query));
    const answer = kind === "answer" ? json : await runJob("answer", json);
    return answer && JSON.parse(answer);
  },
  async export(errand: Errand): Promise<Blob | undefined> {
    // A piece at a time, since no string can hold the largest CSV.
    const pieces: Blob[] = [];
    game.export(JSON.stringify(errand), { push: (piece) => pieces.push(new Blob([piece])) });
    const file = new Blob(pieces);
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
