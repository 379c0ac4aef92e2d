/** One Python, for one program. The frame that starts it keeps it from everything else. */
import { type Lockfile, loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** The first worker is given the files, and makes a `Started` from which the rest start sooner. */
export type Kit = { wasm: Blob; library: Blob; harness: string } & Partial<Started>;
type Started = { module: WebAssembly.Module; snapshot: Uint8Array };
/** Emscripten's types leave this out. */
type Truncate = (stream: unknown, node: unknown, length: number) => void;
export type News = "ready" | "failed" | { run: string; isLast: boolean };

/** docs/limits.md states these. */
const MAX_MEMORY = 256 << 20;
const MAX_FILES = 8 << 20;
const PAGE = 1 << 16;
const NO_SPACE = 51;

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE > MAX_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Python's files are held outside its memory. */
function limitFiles(python: PyodideAPI): void {
  const FS = python.FS as PyodideAPI["FS"] & { doTruncate: Truncate };
  const { write, doTruncate } = FS;
  let used = 0;
  const take = (bytes: number): void => {
    used += bytes;
    if (used > MAX_FILES) throw new FS.ErrnoError(NO_SPACE);
  };
  FS.write = (stream, buffer, start, length, position, ...rest) => {
    take(length + Math.max(0, (position ?? stream.position) - used));
    return write(stream, buffer, start, length, position, ...rest);
  };
  FS.doTruncate = (stream, node, length) => {
    take(length);
    return doTruncate(stream, node, length);
  };
}

async function start({ wasm, library, harness, snapshot, ...kit }: Kit): Promise<PyodideAPI> {
  const module = kit.module ?? (await WebAssembly.compile(await wasm.arrayBuffer()));
  // The loader fetches its two files, and there is no network here.
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const config: PyodideConfig = {
    indexURL: "python:/",
    lockFileContents: { info, packages: {} } as Lockfile,
    createPyodideModule,
    jsglobals: Object.create(null),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  };
  const python = await loadPyodide(config);
  if (!snapshot) {
    python.runPython(harness);
    const snapshot = python.makeMemorySnapshot();
    postMessage({ module, snapshot } satisfies Started, { transfer: [snapshot.buffer] });
  }
  python.unregisterJsModule("pyodide_js");
  python.runPython("sys.modules.pop('pyodide_js', None)");
  // WebKit ends a worker only while it is in JavaScript, and this makes Python call on some often.
  python.setInterruptBuffer(new Uint8Array(1));
  limitMemory();
  limitFiles(python);
  return python;
}

self.onmessage = async ({ data: kit, ports: [port] }: MessageEvent<Kit>) => {
  if (!port) return;
  const tell = (news: News): void => port.postMessage(news);
  const python = await start(kit).catch(() => undefined);
  port.onmessage = ({ data: order }: MessageEvent<string>) => {
    try {
      python?.globals.get("run")(order, (run: string, isLast: boolean) => tell({ run, isLast }));
    } catch {
      tell("failed");
    }
  };
  tell(python ? "ready" : "failed");
};
