/** The browser as a host: the game runs in a worker, and a service worker keeps the app offline. */
import type { Errand, Frame } from "../bindings";
import type { Host } from "../contract";
import type { Calls, Reply } from "./worker";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

function call<Name extends keyof Calls>(
  name: Name,
  argument: Parameters<Calls[Name]>[0],
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, argument }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result as Awaited<ReturnType<Calls[Name]>>);
    };
  });
}

function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

async function download(errand: Errand, extension: string): Promise<void> {
  const href = URL.createObjectURL(new Blob([await call("export", errand)]));
  Object.assign(document.createElement("a"), {
    href,
    download: `tower-of-hanoi.${extension}`,
  }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A reload must not take the player back from whatever they have gone on to. */
function isFreshVisit(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (visit?.type ?? "navigate") === "navigate";
}

export const host: Host = {
  subscribe: (onFrame) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<string>) => onFrame(JSON.parse(data) as Frame);
      worker.onerror = reject;
      call("dispatch", [{ type: "visible", visible: !document.hidden }]).then(resolve, reject);
    }),
  dispatch: (intents) => call("dispatch", intents),
  query: (query) => call("query", query),
  async runErrand(errand) {
    if (errand !== "import") return download(errand, errand === "export" ? "json" : "csv");
    const file = await pickFile();
    if (file) await call("import", file);
  },
  haptic: (kind) => navigator.vibrate?.(kind === "landing" ? 8 : [25, 50, 25]),
  links: {
    followed: isFreshVisit() ? new URLSearchParams(location.search).get("puzzle") : null,
    to: (code) => new URL(`?puzzle=${code}`, location.href).href,
  },
};

// The service worker fetches the whole site, which must not hold up the first game.
new PerformanceObserver((marks) => {
  if (marks.getEntriesByName("playable").length === 0) return;
  // It is missing on plain http, where the game still plays but not offline.
  navigator.serviceWorker?.register("./sw.js").catch(() => {});
}).observe({ type: "mark" });
