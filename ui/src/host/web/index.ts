/** The browser as a host: the game runs in a worker, and a service worker keeps the app offline. */
import type { Frame, Intent } from "../bindings";
import type { Host } from "../contract";
import { leaveReading, takeReading, watchClock } from "./clock";
import { askToKeep, installing, isPossible, watchEviction } from "./eviction";
import { fetchOwn, locate, packed, readWasm, startWorker } from "./files";
import { fetchAndKeep } from "./largeFiles";
import { firstDownload, showLanguage } from "./offline";
import { type Remote, remote } from "./remote";
import { runJob } from "./runJob";
import wasm from "./wasm/hanoi_web_bg.wasm?url";
import type { Calls, News, Opening } from "./worker";
import script from "./worker.ts?worker&url";

/** Set by `subscribe`, which comes first. */
let call: Remote<Calls>;

/** A message that the game cannot read is the page's fault, and no reason for the game to stop. */
function misfit(message: unknown): never {
  throw new Error(`The game cannot read ${JSON.stringify(message).slice(0, 200)}`);
}

async function dispatch(intents: Intent[]): Promise<void> {
  const unread = await call("dispatch", intents);
  if (unread.length > 0) misfit(unread);
}

/** Another tab may have been played in meanwhile. */
function comeBack(): void {
  if (document.hidden) return;
  call("returned", undefined).then(() => dispatch(takeReading()));
}

function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    // Android filters by the type that a file's provider gives it, which is often text or bytes.
    accept: /Android/.test(navigator.userAgent)
      ? ".json,text/plain,application/octet-stream"
      : ".json",
    hidden: true,
  });
  // iOS tells nothing to an input that is not in the document.
  document.body.append(input);
  return new Promise<File | undefined>((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  }).finally(() => input.remove());
}

/** Without its type, a phone may add `.txt` to a file's name. */
const TYPES: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  txt: "text/plain",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  zip: "application/zip",
};

function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file.slice(0, file.size, TYPES[name.replace(/.*\./, "")]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const host: Host = {
  async subscribe(first, onFrame, onFailure) {
    watchEviction();
    const worker = await startWorker(script);
    // WebKit freezes a page that it keeps for Back, even in mid-save, and then no other can read the files.
    addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    const callWorker = remote<Calls>(worker);
    // A game that has trapped cannot be trusted with anything more, least of all a save.
    const fail = (): void => {
      worker.terminate();
      onFailure();
    };
    call = (name, argument) =>
      callWorker(name, argument).catch((error) => {
        fail();
        throw error;
      });
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ("job" in data) return runJob(data.job).then((done) => call("done", done));
      const frame: Frame = JSON.parse(data.frame);
      watchClock(frame);
      askToKeep(frame);
      return onFrame(frame);
    };
    // An LMS keeps its pupil's work, and the next pupil at this browser must find none.
    const opening: Opening = {
      wasm: await readWasm(wasm),
      forgets: typeof packed?.lms === "object",
    };
    worker.postMessage(opening);
    await dispatch([...takeReading(), ...first]);
    addEventListener("focus", comeBack);
    addEventListener("pagehide", leaveReading);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? leaveReading() : comeBack(),
    );
  },
  dispatch,
  async query(query) {
    const [kind, json = misfit(query)] = (await call("query", query)) ?? [];
    if (kind === "answer") return JSON.parse(json);
    const done = await runJob(json);
    return done && (JSON.parse(done).Answer ?? misfit(query));
  },
  async exportFile(what) {
    const file = await call("export", what);
    if (file) download(file.name, file);
  },
  async importFile(dropped) {
    const file = dropped ?? (await pickFile());
    if (file) await call("import", file);
  },
  async saveFile(name, content) {
    download(name, content);
    return true;
  },
  print: () => print(),
  fetchAndKeep,
  haptic: (kind) => navigator.vibrate?.(kind === "landing" ? 8 : [25, 50, 25]),
  fillScreen: async (on) =>
    on ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
  showLanguage,
  firstDownload,
  fetchOwn,
  locate,
  packed,
  site:
    location.protocol.startsWith("http") && !packed?.assignment
      ? location.origin + location.pathname
      : undefined,
  eviction: { isPossible, installing },
};
