/** The game's thread. */
import type { Answer, Errand, Intent, Query } from "../bindings";
import { open } from "./saver";
import init, { Host } from "./wasm/hanoi_web";

export type Calls = ReturnType<typeof serve>;
export type Reply = { result: unknown } | { error: string };

function show(frame: string | undefined): void {
  if (frame) postMessage(frame);
}

function serve({ game, saveSoon }: Awaited<ReturnType<typeof open>>) {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function changed(frame: string): void {
    show(frame);
    saveSoon();
    clearTimeout(timer);
    // After any input that is already waiting, which may make a deep search needless.
    timer = setTimeout(() => {
      const [found, wait] = [game.think(), game.wait()];
      if (found) changed(found);
      else if (wait !== undefined) timer = setTimeout(() => changed(game.wake()), Math.ceil(wait));
    });
  }

  return {
    dispatch(intents: Intent[]): void {
      for (const intent of intents) changed(game.apply(JSON.stringify(intent)));
    },
    query: (query: Query): Answer => JSON.parse(game.query(JSON.stringify(query))),
    export(errand: Errand): string {
      show(game.exported());
      return game.export(errand);
    },
    async import(file: File): Promise<void> {
      const content = Host.fits(file.size) ? await file.arrayBuffer() : [];
      changed(game.import(file.size, new Uint8Array(content)));
    },
  };
}

const ready = init()
  .then(() => open(show))
  .then(serve);

addEventListener(
  "message",
  async ({ data, ports }: MessageEvent<{ name: keyof Calls; argument: never }>) => {
    const reply: Reply = await ready
      .then(async (calls) => ({ result: await calls[data.name](data.argument) }))
      .catch((error: unknown) => ({ error: String(error) }));
    ports[0]?.postMessage(reply);
  },
);
