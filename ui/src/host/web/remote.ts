/** Calling a worker's functions as if they were here. */

type Calls = Record<string, (argument: never) => unknown>;
type Reply<Result> = { result: Result } | { error: string };

export type Remote<Served extends Calls> = <Name extends keyof Served>(
  name: Name,
  argument: Parameters<Served[Name]>[0],
) => Promise<Awaited<ReturnType<Served[Name]>>>;

/** A call fails if the worker does, or could not be loaded. */
export function remote<Served extends Calls>(worker: Worker): Remote<Served> {
  const waiting = new Set<(error: Error) => void>();
  worker.addEventListener("error", ({ message }) => {
    for (const reject of waiting) reject(new Error(message ?? "A worker could not be loaded."));
  });
  return <Result>(name: keyof Served, argument: unknown) =>
    new Promise<Result>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      waiting.add(reject);
      port1.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
        port1.close();
        waiting.delete(reject);
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage({ name, argument }, [port2]);
    });
}

/** The worker's side. Calls are taken in order, once it is ready. */
export function serve(ready: Promise<Calls>): void {
  addEventListener(
    "message",
    async ({ data, ports }: MessageEvent<{ name: string; argument: never }>) => {
      const reply: Reply<unknown> = await ready
        .then(async (calls) => ({ result: await calls[data.name]?.(data.argument) }))
        .catch((error: unknown) => ({ error: String(error) }));
      ports[0]?.postMessage(reply);
    },
  );
}
