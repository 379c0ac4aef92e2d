/** Keeps each build whole in a cache of its own, so that the app opens offline and never half updated. */

/** The build puts this in front of the script. A language's first file has the same name in every build. */
declare const BUILD: { id: string; files: string[]; languages: Record<string, string[]> };

type WorkerEvent = {
  /** The tag of a language that a page is using. */
  data: string;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const prefix = `tower-of-hanoi ${self.registration.scope} `;
const cacheName = prefix + BUILD.id;

/** A build is of no use offline without the page's language, so its installing waits for this. */
let keeping = Promise.resolve();

/** A language is kept only once it has been used, and then in every later build. */
async function install(): Promise<void> {
  const files = [...BUILD.files];
  for (const language of Object.values(BUILD.languages)) {
    if (await caches.match(language[0] ?? "")) files.push(...language);
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "reload" })));
  await keeping;
  await self.skipWaiting();
}

async function keep(tag: string): Promise<void> {
  const [cache, files = []] = [await caches.open(cacheName), BUILD.languages[tag]];
  // If the connection has just gone, the next visit asks again.
  if (!(await cache.match(files[0] ?? ""))) await cache.addAll(files).catch(() => {});
}

/** The build before this one stays, for any tab that is still running it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  // In Firefox a claim waits for any worker that is starting, which waits for this to end.
  self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const options = { ignoreSearch: true, ignoreVary: true };
  const cached = await caches.match(request, { ...options, cacheName });
  return cached ?? (await caches.match(request, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  keeping = keep(event.data);
  event.waitUntil(keeping);
});
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
