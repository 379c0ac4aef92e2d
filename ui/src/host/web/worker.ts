/** The game's thread. It carries out the runtime's effects, and decides nothing. */
import type { Export, Intent, Query } from "../bindings";
import { readImport } from "../read";
import { serve } from "./remote";
import { type Change, write } from "./storage";
import init, { Host } from "./wasm/hanoi_web";

export type Calls = typeof calls;
/** What it tells the page unasked, each as JSON. */
export type News = { frame: string } | { job: string };

let game: Host;
let alarm: ReturnType<typeof setTimeout> | undefined;
const staged: Change[] = [];
/** Set until the stored files have been read, or have failed to be. */
let opened: (() => void) | undefined;

/** A game that `forgets` stores nothing, and sees nothing that is stored. */
export type Opening = { wasm: ArrayBuffer; forgets: boolean };

async function open({ wasm, forgets }: Opening): Promise<Calls> {
  await init({ module_or_path: wasm });
  game = new Host({
    show: (frame) => postMessage({ frame }),
    wakeIn(ms) {
      clearTimeout(alarm);
      alarm = setTimeout(() => game.wake(), ms);
    },
    run: (job) => postMessage({ job }),
    stage: (name, text, to) => staged.push({ name, text, to }),
    write() {
      const changes = staged.splice(0);
      (forgets ? Promise.resolve(undefined) : write(changes))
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
  done: (done: string | undefined): void => game.done(done),
  /** Gives "answer" or "job" and its JSON, unless it is no query. */
  query: (query: Query): string[] | undefined => game.query(JSON.stringify(query)),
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
    await readImport(file).then(
      (text) => game.import(file.size, text),
      (error) => game.transferred(String(error)),
    );
  },
};

// The first message is the game itself, and the rest are calls.
addEventListener("message", ({ data }) => serve(open(data)), { once: true });
