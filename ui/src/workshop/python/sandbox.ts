/**
 * Runs strangers' programs. Each gets a new worker, so none can affect another. The workers belong
 * to a frame with no origin, so they have no storage, and whose policy allows no request.
 */
import { download } from "./files";
import harness from "./harness.py?raw";
import type { Kit, News } from "./worker";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** For all of a program's cases. docs/limits.md states it. */
export const MAX_SECONDS = 10;
/** A slow phone needs a fraction of this. */
const MAX_START_MS = 120_000;

type Frame = { element: HTMLIFrameElement; script: Blob; kit: Kit };
type Python = { port: MessagePort; end: () => void };

let frame: Promise<Frame> | undefined;
/** The next program's Python, which is started before it is needed. */
let spare: Promise<Python> | undefined;
let workers = 0;

async function openFrame(): Promise<Frame> {
  const { frame, script, wasm, library } = await download();
  const element = Object.assign(document.createElement("iframe"), { hidden: true });
  element.sandbox.add("allow-scripts");
  // A frame with an address of its own would be out of the service worker's reach, and so offline.
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${await frame.text()}</script>`;
  await new Promise((resolve) => {
    element.onload = resolve;
    document.body.append(element);
  });
  return { element, script, kit: { wasm, library, harness } };
}

async function start(): Promise<Python> {
  frame ??= openFrame();
  const { element, script, kit } = await frame;
  const [id, { port1: port, port2 }] = [++workers, new MessageChannel()];
  element.contentWindow?.postMessage({ id, script, kit }, "*", [port2]);
  await new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<News>) => (data === "ready" ? resolve : reject)(data);
    setTimeout(reject, MAX_START_MS);
  });
  const end = (): void => {
    port.close();
    element.contentWindow?.postMessage({ id }, "*");
  };
  return { port, end };
}

/** It fails if Python cannot be had, and the next try begins afresh. */
async function take(): Promise<Python> {
  const taken = spare ?? start();
  spare = undefined;
  return taken.catch((error) => {
    frame?.then(({ element }) => element.remove()).catch(() => {});
    frame = undefined;
    throw error;
  });
}

/** Python's report on each case, as JSON, up to the first that fails to end. */
export async function runCases(
  code: string,
  cases: [number, string][],
  signal: AbortSignal,
): Promise<string[]> {
  const [{ port, end }, runs] = [await take(), [] as string[]];
  spare ??= start();
  spare.catch(() => {});
  // A whole class shares one signal, whose listeners would keep every file's runs.
  const listening = new AbortController();
  await new Promise<void>((resolve) => {
    if (signal.aborted) return resolve();
    signal.addEventListener("abort", () => resolve(), { signal: listening.signal });
    setTimeout(resolve, MAX_SECONDS * 1000);
    port.onmessage = ({ data }: MessageEvent<News>) => {
      const isRun = typeof data === "object" && typeof data?.run === "string";
      runs.push(isRun ? data.run : "");
      if (!isRun || data.isLast || runs.length === cases.length) resolve();
    };
    port.postMessage(JSON.stringify([code, cases]));
  });
  listening.abort();
  end();
  return runs;
}
